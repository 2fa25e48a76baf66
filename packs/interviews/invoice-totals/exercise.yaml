title: Invoices that are off by cents
category: debugging
phases: [base, followup-1, followup-2]
