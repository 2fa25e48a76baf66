title: Bad rows in a bulk import
skill: optimization
phases: [solve]
