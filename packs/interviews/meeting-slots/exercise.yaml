title: Meeting slots
category: data-transformation
phases: [base, followup-1, followup-2]
