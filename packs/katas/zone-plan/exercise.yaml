title: A plan for a DNS zone
skill: decomposition
phases: [solve]
