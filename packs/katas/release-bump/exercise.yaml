title: The next version
skill: decomposition
phases: [solve]
