title: A router whose groups leak
category: debugging
phases: [base, followup-1, followup-2]
