title: A shared query budget
skill: concurrency
phases: [solve]
race: true
