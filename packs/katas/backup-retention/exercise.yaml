title: Backup retention
skill: specification
phases: [solve]
