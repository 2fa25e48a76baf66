title: General observations
