title: Backup retention
skill: abstraction
phases: [solve]
