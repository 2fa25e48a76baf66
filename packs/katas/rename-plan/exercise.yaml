title: A plan of renames
skill: output-verification
phases: [solve]
