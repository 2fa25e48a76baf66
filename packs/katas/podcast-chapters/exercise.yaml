title: Podcast chapters
skill: data-modeling
phases: [solve]
