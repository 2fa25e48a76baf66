title: Metrics that come back
skill: state-reasoning
phases: [solve]
