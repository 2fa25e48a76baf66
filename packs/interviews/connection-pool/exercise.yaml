title: Connection pool
category: async-systems
phases: [base, followup-1, followup-2]
race: true
