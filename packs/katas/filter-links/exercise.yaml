title: Shareable search links
skill: abstraction
phases: [solve]
