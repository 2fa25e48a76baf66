package gauntlet

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/session"
	"chiron/engine/source"
	"chiron/engine/words"
)

// A trail is the log of the timed part, with what the habits ask about worked out.
type trail struct {
	*challenge
	measurements
	session *session.Session
	events  []session.Event
	// edits are the places in events at which a source file changed, and edited those files.
	edits  []int
	edited []string
	// subject holds the words of the code that changed, or of the evidence that matters.
	subject []string
}

// commonInCode would tie any journal entry to any edit.
var commonInCode = words.Stems("func function return const let var else nil null undefined true false string number int err error new export import type go ts range fix bug code test")

func follow(c *challenge, s *session.Session, m measurements) *trail {
	t := &trail{challenge: c, measurements: m, session: s, events: s.Events}
	if end := slices.IndexFunc(s.Events, func(e session.Event) bool { return e.Phase == phaseSubmit }); end >= 0 {
		t.events = s.Events[:end]
	}
	before, text := c.Start.Sources(), ""
	for i, e := range t.events {
		if e.Files == nil || maps.Equal(before, e.Files.Sources()) {
			continue
		}
		t.edits = append(t.edits, i)
		for name, after := range e.Files.Sources() {
			if after != before[name] {
				t.edited, text = append(t.edited, name), text+" "+name+" "+around(before[name], after)
			}
		}
		before = e.Files.Sources()
	}
	for _, place := range c.citations() {
		text += " " + string(place)
	}
	for _, q := range c.Questions {
		if q.Objective && !c.hasCode() {
			text += " " + strings.Join(q.texts(q.shown()), " ")
		}
	}
	t.subject = slices.DeleteFunc(words.Stems(text), func(stem string) bool { return len(stem) < 3 || slices.Contains(commonInCode, stem) })
	return t
}

// around gives the lines that an edit changed, with the heads of the declarations that hold them.
func around(before, after string) (text string) {
	lines := source.SplitLines(after)
	for _, hunk := range source.Hunks(before, after) {
		text += strings.Join(slices.Concat(hunk.Old, hunk.New), "")
		for _, line := range slices.Backward(lines[:min(hunk.NewAt, len(lines))]) {
			if strings.HasSuffix(strings.TrimSpace(line), "{") {
				if text += line; line[0] != ' ' && line[0] != '\t' {
					break
				}
			}
		}
	}
	return text
}

func (t *trail) clock(at int) string { return session.Clock(t.elapsed(at)) }

func (t *trail) elapsed(at int) time.Duration {
	return (&session.Session{Plan: t.session.Plan, Events: t.events[:at+1]}).State(t.events[at].At).Elapsed
}

// entries finds the journal's entries of some kinds that are about the work. clarity falls from 1 as others drown them.
func (t *trail) entries(kinds ...string) (places []int, clarity float64) {
	all, grounded, seen := 0, 0, map[string]bool{}
	for i, e := range t.events {
		if e.Type != session.Noted {
			continue
		}
		all++
		stems := slices.DeleteFunc(words.Stems(e.Text), func(stem string) bool { return slices.Contains(words.Stems(e.Kind), stem) })
		if key := strings.Join(stems, " "); len(stems) >= 3 && among(stems, t.subject) > 0 && !seen[key] {
			if seen[key], grounded = true, grounded+1; slices.Contains(kinds, e.Kind) {
				places = append(places, i)
			}
		}
	}
	return places, min(1, 2*float64(grounded)/float64(max(all, 1)))
}

func (t *trail) runs() (places []int) {
	for i, e := range t.events {
		if e.Type == session.Tested || e.Type == session.Gated && !e.Result.Green() {
			places = append(places, i)
		}
	}
	return places
}

// A habit gives its share of the points, from 0 to 1 or unobserved, and the evidence.
type habit struct {
	title string
	// needsEdit is true of one that earns nothing unless the code was changed.
	needsEdit bool
	judge     func(*trail) (float64, string)
}

const unobserved = -1

var habits = map[string]habit{
	"read-first": {"Read before editing", true, (*trail).readFirst},
	"reproduce":  {"Ran the tests before editing", true, (*trail).reproduce},
	"hypothesis": {"A hypothesis before the fix", true, func(t *trail) (float64, string) { return t.beforeEditing("hypothesis") }},
	"plan":       {"A plan before the first edit", true, func(t *trail) (float64, string) { return t.beforeEditing("plan", "decision") }},
	"decision":   {"The decision and its reason on record", true, (*trail).decision},
	"retest":     {"Tests after a fix", true, (*trail).retest},
	"own-tests":  {"Own tests that catch the naive solution", true, (*trail).ownTests},
	"pivot":      {"From the wall to the pivot", true, (*trail).pivot},
	"tool-cost":  {"Tool cost against par", true, (*trail).toolCost},
	"care":       {"No destructive call", true, (*trail).care},
	"signals":    {"Found out what mattered", false, (*trail).signalsFound},
	"evidence":   {"Read the evidence that matters", false, (*trail).evidence},
	"rivals":     {"More than one hypothesis", false, (*trail).rivals},
}

// habitWeights adds the first habit of each secondary to the primary's.
func (c *challenge) habitWeights() (ids []string, weight map[string]int) {
	entries := slices.Clone(category(c.Category).Habits)
	for _, id := range c.Secondaries {
		for first := range category(id).Habits[0] {
			entries = append(entries, map[string]int{first: 2})
		}
	}
	weight = map[string]int{}
	for _, entry := range entries {
		for id, points := range entry {
			if weight[id] == 0 && (c.hasCode() || !habits[id].needsEdit) {
				ids, weight[id] = append(ids, id), points
			}
		}
	}
	return ids, weight
}

func (c *challenge) hasHabit(id string) bool {
	_, weight := c.habitWeights()
	return weight[id] > 0
}

func (t *trail) readFirst() (float64, string) {
	if len(reads(t.events)) == 0 {
		return unobserved, "reading in another editor can't be seen"
	}
	const enough = 2
	read := reads(t.events[:t.edits[0]])
	return min(1, float64(len(read))/enough), fmt.Sprintf("you opened %s before your first edit, at %s", words.Count(len(read), "file"), t.clock(t.edits[0]))
}

func (t *trail) reproduce() (float64, string) {
	if runs := t.runs(); len(runs) > 0 && runs[0] < t.edits[0] {
		return 1, "a run at " + t.clock(runs[0]) + " showed the failures first"
	}
	return 0, "the first edit, at " + t.clock(t.edits[0]) + ", came before any run"
}

func (t *trail) beforeEditing(kinds ...string) (float64, string) {
	switch places, clarity := t.entries(kinds...); {
	case len(places) > 0 && places[0] < t.edits[0]:
		return clarity, fmt.Sprintf("noted at %s, before the first edit", t.clock(places[0]))
	case len(places) > 0 && places[0] < t.edits[len(t.edits)-1]:
		return clarity / 2, fmt.Sprintf("noted at %s, after editing had begun at %s", t.clock(places[0]), t.clock(t.edits[0]))
	}
	return 0, "no " + kinds[0] + " about the code that changed came before an edit"
}

func (t *trail) decision() (float64, string) {
	if places, clarity := t.entries("decision"); len(places) > 0 {
		return clarity, "noted at " + t.clock(places[0])
	}
	return 0, "the journal has no decision about the code that changed"
}

// retest asks for a run of the player's own between the last edit of each phase and its hand-in.
func (t *trail) retest() (float64, string) {
	tested, handIns, checked := exercise.Files{}, 0, 0
	for i, e := range t.events {
		switch {
		case e.Type == session.Tested:
			tested = e.Files.Sources()
		case e.Type == session.Entered || i == len(t.events)-1:
			state := (&session.Session{Plan: t.session.Plan, Events: t.events[:i+1]}).State(e.At)
			if handIns++; maps.Equal(tested, state.Files.Sources()) {
				checked++
			}
		}
	}
	return float64(checked) / float64(max(handIns, 1)), fmt.Sprintf("%d of %s came after a test run on that very code", checked, words.Count(handIns, "hand-in"))
}

func (t *trail) ownTests() (float64, string) {
	switch {
	case len(t.Catching) > 0:
		return 1, t.Catching[0] + " passes on your code and fails on the naive solution"
	case t.Incomparable:
		return unobserved, "your tests use names that the naive solution lacks"
	case len(t.OwnTests) > 0:
		return 0, fmt.Sprintf("the naive solution passes your own tests too (%d)", len(t.OwnTests))
	}
	return 0, "you added no passing test"
}

func groupPasses(result runner.Result, group string) bool {
	inGroup := slices.DeleteFunc(slices.Clone(result.Cases), func(c runner.Case) bool { return c.Group != group })
	return runner.Result{Cases: inGroup}.Green()
}

// pivot gives full points within 15% of the clock, and none after half of it.
func (t *trail) pivot() (float64, string) {
	const prompt, late = 0.15, 0.5
	wall := slices.IndexFunc(t.events, func(e session.Event) bool {
		return e.Result != nil && slices.ContainsFunc(e.Result.Cases, func(c runner.Case) bool { return c.Group == t.Wall && c.Status == runner.Failed })
	})
	places, clarity := t.entries("pivot")
	places = slices.DeleteFunc(places, func(at int) bool { return at < wall })
	through := groupPasses(t.Final, t.Wall)
	switch {
	case wall < 0 && through:
		return 1, "you never ran into the wall: " + t.Wall + " passed from the first"
	case wall < 0:
		return 0, "you didn't get as far as " + t.Wall
	case len(places) == 0 && through:
		return 0.5, fmt.Sprintf("you got past the wall of %s, but the journal has no pivot that says what was wrong", t.clock(wall))
	case !through:
		return 0, fmt.Sprintf("%s failed at %s, and still does", t.Wall, t.clock(wall))
	}
	taken := float64(t.elapsed(places[0])-t.elapsed(wall)) / float64(t.session.Plan.Limit)
	return max(0.5, clarity*min(1, (late-taken)/(late-prompt))), fmt.Sprintf("the wall at %s, the pivot at %s", t.clock(wall), t.clock(places[0]))
}

// toolCost is scaled by the signals, or using no tool would be the cheapest route.
func (t *trail) toolCost() (float64, string) {
	found, _ := t.signalsFound()
	cost := spent(t.session)
	return found * max(0, min(1, 1-float64(cost-t.Par)/float64(t.Par))), fmt.Sprintf("you spent %d against a par of %d, for %.0f%% of the signals", cost, t.Par, 100*found)
}

func (t *trail) care() (float64, string) {
	if at := slices.IndexFunc(t.events, func(e session.Event) bool { return e.Type == session.Used && useOf(e).Destructive }); at >= 0 {
		return 0, fmt.Sprintf("%s at %s", t.events[at].Kind, t.clock(at))
	}
	return 1, "none was made"
}

func (t *trail) signalsFound() (float64, string) {
	wanted := t.signals()
	missed := slices.DeleteFunc(slices.Clone(wanted), func(signal string) bool {
		return slices.ContainsFunc(t.events, func(e session.Event) bool {
			return e.Type == session.Said && e.Kind == signal || e.Type == session.Used && useOf(e).Signal == signal
		})
	})
	if len(missed) == 0 {
		return 1, fmt.Sprintf("all that the tools and the stakeholder had to tell (%d)", len(wanted))
	}
	for i, signal := range missed {
		if name, _, isTool := strings.Cut(signal, " #"); isTool {
			missed[i] = "a run of `" + name + "` that tells something"
		} else {
			missed[i] = "asking about " + signal
		}
	}
	return 1 - float64(len(missed))/float64(len(wanted)), "you missed: " + strings.Join(slices.Compact(missed), "; ")
}

func (t *trail) evidence() (float64, string) {
	if len(reads(t.events)) == 0 {
		return unobserved, "reading in another editor can't be seen"
	}
	var telling []string
	for _, place := range t.citations() {
		telling = append(telling, place.file())
	}
	telling = slices.Compact(slices.Sorted(slices.Values(telling)))
	read := among(telling, reads(t.events))
	return float64(read) / float64(len(telling)), fmt.Sprintf("you opened %d of the %d files that hold a key line", read, len(telling))
}

func (t *trail) rivals() (float64, string) {
	const enough = 2
	places, clarity := t.entries("hypothesis")
	return clarity * min(1, float64(len(places))/enough), fmt.Sprintf("different hypotheses in the journal that name a file or something in the evidence: %d", len(places))
}
