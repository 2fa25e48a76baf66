title: Settings that survive a power cut
skill: failure-modes
phases: [solve]
