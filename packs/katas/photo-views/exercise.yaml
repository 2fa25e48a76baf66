title: Photo views
skill: abstraction
phases: [solve]
