title: Erasing a member from the audit trail
category: strategy
class: cruiser
phases: [build]
