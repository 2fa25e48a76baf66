title: Kotlin
left_out:
  kotlin:extension-side-effect: Many extensions exist in order to have an effect, and the syntax doesn't show whether a given one surprises its callers.
