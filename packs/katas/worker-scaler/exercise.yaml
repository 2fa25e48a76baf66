title: A scaler that hunts
skill: feedback-loops
phases: [solve]
