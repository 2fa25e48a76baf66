title: Replayed packets
skill: invariant-reasoning
phases: [solve]
