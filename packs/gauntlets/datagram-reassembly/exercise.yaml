title: Captures that arrive in pieces
category: adversarial
class: heavy
phases: [build]
race: true
