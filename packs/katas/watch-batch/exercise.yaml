title: Net file changes
skill: data-modeling
phases: [solve]
