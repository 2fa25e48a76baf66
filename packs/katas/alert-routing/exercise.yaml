title: Who gets woken
skill: conditional-logic
phases: [solve]
