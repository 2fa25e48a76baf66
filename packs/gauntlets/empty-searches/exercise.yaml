title: One search in six finds nothing
category: orchestration
class: middle
phases: [fix]
