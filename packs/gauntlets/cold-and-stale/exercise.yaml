title: A build cache that is cold and stale
category: orchestration
class: heavy
phases: [repair]
