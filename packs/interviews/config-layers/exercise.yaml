title: Layered configuration
category: data-transformation
phases: [base, followup-1, followup-2]
