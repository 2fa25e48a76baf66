title: Errors at the right position
skill: composition
phases: [solve]
