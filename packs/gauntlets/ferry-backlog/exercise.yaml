title: The backlog after the outage
category: judgement
class: heavy
phases: [drain]
