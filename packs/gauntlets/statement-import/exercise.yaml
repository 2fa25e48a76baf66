title: Bank downloads that overlap
category: recovery
class: middle
phases: [overlap, quarter-end]
