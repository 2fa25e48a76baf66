title: A typeahead that shows stale results
category: debugging
phases: [base, followup-1, followup-2]
race: true
