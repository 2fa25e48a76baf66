title: Triage shortlist
skill: constrained-prompting
phases: [solve]
