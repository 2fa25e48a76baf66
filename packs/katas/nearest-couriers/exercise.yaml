title: The nearest couriers
skill: optimization
phases: [solve]
