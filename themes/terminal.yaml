# The terminal's own colours. Where no tint is given, reverse video and gutter marks stand in.
syntax: terminal
background: default
text: default
muted: gray
border: gray
accent: teal
pass: green
fail: maroon
warn: olive
bar: default
selection: default
current_line: default
region: default
added: default
removed: default
