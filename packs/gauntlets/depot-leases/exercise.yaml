title: Two devices, one address
category: debug
class: cruiser
phases: [repair]
