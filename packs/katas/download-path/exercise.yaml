title: Download paths
skill: adversarial-review
phases: [solve]
