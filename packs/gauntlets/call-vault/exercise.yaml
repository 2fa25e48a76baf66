title: A vault for call recordings
category: planning
class: cruiser
phases: [encrypt, rotate, erase, hold]
