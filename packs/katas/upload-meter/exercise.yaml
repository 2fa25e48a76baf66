title: Upload meter
skill: state-reasoning
phases: [solve]
