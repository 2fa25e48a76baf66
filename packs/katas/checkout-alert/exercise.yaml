title: One page for one incident
skill: feedback-loops
phases: [solve]
