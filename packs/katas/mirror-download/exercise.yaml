title: Mirrors that fail four ways
skill: failure-modes
phases: [solve]
