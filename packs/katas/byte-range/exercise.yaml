title: Byte ranges
skill: testing-strategy
phases: [solve]
