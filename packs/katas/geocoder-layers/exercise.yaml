title: A geocoder in layers
skill: composition
phases: [solve]
