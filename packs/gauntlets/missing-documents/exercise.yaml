title: Documents that were there last week
category: forensic
class: frontier
phases: [investigate]
