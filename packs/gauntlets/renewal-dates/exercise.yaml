title: Renewal dates
category: deceptive
class: light
phases: [build]
