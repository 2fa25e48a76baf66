title: A feed that skips and repeats posts
category: debugging
phases: [base, followup-1, followup-2]
