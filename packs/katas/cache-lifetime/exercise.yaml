title: Cache lifetime
skill: specification
phases: [solve]
