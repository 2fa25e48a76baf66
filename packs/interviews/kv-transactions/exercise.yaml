title: Key-value transactions
category: state-management
phases: [base, followup-1, followup-2]
race: true
