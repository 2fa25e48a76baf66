title: Undo history
category: state-management
phases: [base, followup-1, followup-2]
