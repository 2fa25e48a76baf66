title: Refund requests
skill: adversarial-review
phases: [solve]
