title: Who gets the feature
skill: conditional-logic
phases: [solve]
