title: Log lines in context
skill: iteration
phases: [solve]
