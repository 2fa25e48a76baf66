title: A one-line diff
skill: constrained-prompting
phases: [solve]
