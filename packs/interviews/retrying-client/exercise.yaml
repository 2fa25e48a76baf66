title: Retrying client
category: async-systems
phases: [base, followup-1, followup-2]
race: true
