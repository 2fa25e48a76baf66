title: Clock-ins that time out
category: forensic
class: middle
phases: [investigate]
