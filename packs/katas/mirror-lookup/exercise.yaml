title: Missing, or out of reach
skill: error-handling
phases: [solve]
