# Probes for any problem, after the problem's own. docs/exercises.md describes them.
ts: []
go: []
