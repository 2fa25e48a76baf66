title: A bucket for each tenant
skill: interface-design
phases: [solve]
