title: Busy hours
skill: iteration
phases: [solve]
