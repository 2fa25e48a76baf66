title: Secrets in the build log
category: adversarial
class: middle
phases: [build]
