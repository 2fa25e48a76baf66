title: Prices over a satellite link
category: constraint
class: middle
phases: [build]
