title: Cuts in a lecture recording
category: planning
class: light
phases: [cut, restore]
