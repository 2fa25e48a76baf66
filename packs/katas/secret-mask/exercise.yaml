title: Secrets in a live log
skill: testing-strategy
phases: [solve]
