title: Make a copy
category: deceptive
class: cruiser
phases: [build]
