title: Timers that fire late
skill: debugging
phases: [solve]
