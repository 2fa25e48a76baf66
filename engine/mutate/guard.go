package mutate

import (
	"slices"
	"strings"

	"chiron/engine/match"
)

// Runaway is in the message with which guarded code gives up.
const Runaway = "stopped an endless loop"

// The counter hides from the race detector: as an atomic, it would hide the code's own races.
const (
	goGuard = `
var chironSteps int

//go:norace
func chironStep() {
	if chironSteps++; chironSteps > 5_000_000 {
		panic("` + Runaway + `")
	}
}
`
	typeScriptGuard = `
var chironSteps;
function chironStep() {
  if ((chironSteps = (chironSteps ?? 0) + 1) > 5_000_000) throw new Error("` + Runaway + `");
}
`
)

// Guard makes a file's loops give up in milliseconds, where the runner's watchdog would wait for seconds.
// Lines keep their numbers.
func Guard(src *match.Source) string {
	text := src.Tree.Text
	inserts := map[int]string{}
	for _, loop := range src.WithRole(match.Loop) {
		if body := loop.Child("body"); body != nil && strings.HasPrefix(body.Text(), "{") {
			inserts[body.Start+1] += " chironStep();"
		} else if body != nil {
			inserts[body.Start] += "{ chironStep(); "
			inserts[body.End] += " }"
		}
	}
	var offsets []int
	for offset := range inserts {
		offsets = append(offsets, offset)
	}
	slices.Sort(offsets)
	for _, offset := range slices.Backward(offsets) {
		text = text[:offset] + inserts[offset] + text[offset:]
	}
	if src.Tree.Grammar == "go" {
		return text + goGuard
	}
	return text + typeScriptGuard
}
