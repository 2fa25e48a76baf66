title: Notes that drift apart
skill: debugging
phases: [solve]
