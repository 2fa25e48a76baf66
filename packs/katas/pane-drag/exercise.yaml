title: Dragging a divider
skill: invariant-reasoning
phases: [solve]
