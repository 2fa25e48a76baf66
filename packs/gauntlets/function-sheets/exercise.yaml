title: Two people, one function sheet
category: strategy
class: middle
phases: [build]
