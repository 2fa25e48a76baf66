title: Saving without loss
skill: error-handling
phases: [solve]
