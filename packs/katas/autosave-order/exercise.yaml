title: Autosaves that overtake
skill: concurrency
phases: [solve]
race: true
