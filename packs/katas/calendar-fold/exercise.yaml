title: Folded calendar lines
skill: output-verification
phases: [solve]
