title: Fewer calls to the locker helpline
category: judgement
class: light
phases: [build]
