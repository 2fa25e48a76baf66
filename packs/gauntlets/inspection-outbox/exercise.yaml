title: An outbox that blames the back office
category: debug
class: middle
phases: [repair]
