title: A quote form that runs up a bill
category: recovery
class: cruiser
phases: [bill, add-ons, failures]
