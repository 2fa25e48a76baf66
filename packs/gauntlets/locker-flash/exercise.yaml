title: A parcel locker's memory
category: constraint
class: cruiser
phases: [build]
