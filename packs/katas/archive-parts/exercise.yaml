title: Archive parts
skill: interface-design
phases: [solve]
