package interview

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/rules"
	"chiron/engine/session"
	"chiron/engine/words"
)

// The verdicts.
const (
	VerdictPass       = "pass"
	VerdictBorderline = "borderline"
	VerdictPractice   = "needs-practice"
)

// asItWas marks a place in an earlier snapshot.
const asItWas = " as it was then"

// A Report is the debrief. It is stored, and its JSON names are a contract.
type Report struct {
	Kind     string `json:"kind"`
	Exercise string `json:"exercise"`
	Title    string `json:"title"`
	Lang     string `json:"lang"`
	Dir      string `json:"dir"`
	Repeat   bool   `json:"repeat"`
	Verdict  string `json:"verdict"`
	Reason   string `json:"reason"`

	ElapsedSeconds int           `json:"elapsed_seconds"`
	LimitSeconds   int           `json:"limit_seconds"`
	TimeUp         bool          `json:"time_up"`
	Phases         []PhaseReport `json:"phases"`
	Questions      []Question    `json:"questions"`
	Communication  []string      `json:"communication"`
	Flaws          []Flaw        `json:"findings"`
	// Notes counts what was thought aloud or asked.
	Notes int `json:"notes"`

	Yours     exercise.Files `json:"yours"`
	Reference exercise.Files `json:"reference"`
}

// A PhaseReport is how one phase went.
type PhaseReport struct {
	Name           string `json:"name"`
	State          string `json:"state"`
	Passed         int    `json:"passed"`
	Total          int    `json:"total"`
	ElapsedSeconds int    `json:"elapsed_seconds"`
	TargetSeconds  int    `json:"target_seconds"`
	PausedSeconds  int    `json:"paused_seconds"`
	// Observation is withheld if the candidate wrote nothing in the phase.
	Observation *Remark `json:"observation"`
	// Impact is how much earlier code a follow-up made them rewrite.
	Impact *Remark `json:"impact"`
}

// A Remark cites the lines that it is about.
type Remark struct {
	Text string `json:"text"`
	Cite string `json:"cite"`
}

// ReportOf gives the stored report of an interview that has ended.
func ReportOf(s *session.Session) (r Report, ok bool) {
	ok = s.Report(&r)
	return r, ok
}

// Result is the report's line in the history.
func (r Report) Result(category string) progress.Result {
	details := progress.Details{Lang: r.Lang, Category: category, Seconds: r.ElapsedSeconds, Repeat: r.Repeat}
	details.Parts = map[string]int{progress.PartFindings: len(r.Flaws), progress.PartNotes: r.Notes}
	for _, phase := range r.Phases {
		if phase.State == session.Done {
			details.Phases++
		}
		if phase.State != session.Skipped {
			details.Times = append(details.Times, progress.PhaseTime{Name: phase.Name, Seconds: phase.ElapsedSeconds, Target: phase.TargetSeconds})
		}
	}
	return progress.Result{Kind: progress.Interview, Subject: r.Exercise, Outcome: r.Verdict, Details: details}
}

func seconds(d time.Duration) int { return int(d / time.Second) }

func (iv Interviewer) report(s *session.Session, now time.Time) Report {
	e, state := s.Plan.Exercise, s.State(now)
	start := state.Phases[0].Before
	r := Report{
		Kind: s.Kind, Exercise: e.ID, Title: e.Title, Lang: e.Lang, Dir: s.Plan.Dir, Repeat: s.Plan.Repeat,
		ElapsedSeconds: seconds(state.Elapsed), LimitSeconds: seconds(s.Plan.Limit), TimeUp: state.TimeUp,
		Questions: questionsOf(s), Flaws: flawsIn(iv.Library, start, state.Files), Yours: state.Files.Sources(),
	}
	probes := iv.probes(e)
	for _, phase := range state.Phases[:len(state.Phases)-1] {
		p := PhaseReport{
			Name: phase.Name, State: phase.State, Passed: phase.Passed, Total: phase.Total,
			ElapsedSeconds: seconds(phase.Elapsed), TargetSeconds: seconds(phase.Budget), PausedSeconds: seconds(phase.PausedFor),
		}
		if stage := e.StageIndex(phase.Name); stage >= 0 && phase.After != nil {
			r.Reference = e.Solution(stage)
			p.Observation = iv.observe(probes, phase, r.Phases)
			if p.Observation != nil && !maps.Equal(phase.After.Sources(), r.Yours) {
				p.Observation.Cite += asItWas
			}
			if stage > 0 {
				p.Impact = iv.impact(probes, e.Start, phase)
			}
		}
		r.Phases = append(r.Phases, p)
	}
	r.Communication = iv.communication(s, start, state.Files)
	r.Verdict, r.Reason = r.verdict()
	r.Notes = len(s.Of(session.Noted)) + len(s.Of(session.Asked))
	r.heed(s)
	for _, timeUp := range s.Of(session.TimeUp) {
		r.Reason += " " + timeUp.Text
	}
	return r
}

func (iv Interviewer) observe(probes []*Probe, phase session.PhaseState, earlier []PhaseReport) *Remark {
	for _, found := range sight(iv.Library, probes, phase.Before, phase.After) {
		remark := &Remark{"You went with " + found.choice() + ". " + found.say(found.probe.Observation), found.place()}
		if !slices.ContainsFunc(earlier, func(p PhaseReport) bool { return p.Observation != nil && p.Observation.Text == remark.Text }) {
			return remark
		}
	}
	return iv.shapeOfChange(phase.Before, phase.After)
}

// shapeOfChange says where the lines went that after has and before lacks, or is nil if none did.
func (iv Interviewer) shapeOfChange(before, after exercise.Files) *Remark {
	total, function, cite := iv.busiest(before, after)
	switch {
	case total == 0:
		return nil
	case function == "":
		return &Remark{fmt.Sprintf("You wrote %s, outside any function.", words.Count(total, "line")), cite}
	}
	return &Remark{fmt.Sprintf("You wrote %s, with the most work in %s.", words.Count(total, "line"), function), cite}
}

// busiest counts the lines of after that before lacks, and finds the function that has most of them.
func (iv Interviewer) busiest(before, after exercise.Files) (total int, function, cite string) {
	most := 0
	for _, w := range writtenSources(iv.Library, before, after) {
		text := strings.Split(w.Tree.Text, "\n")
		lines := slices.DeleteFunc(slices.Sorted(maps.Keys(w.lines)), func(line int) bool { return strings.TrimSpace(text[line-1]) == "" })
		if total += len(lines); cite == "" && len(lines) > 0 {
			cite = place(w.Path, lines[0], lines[0])
		}
		for _, f := range w.Functions() {
			inside := slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return line < f.Line() || line > f.EndLine() })
			if len(inside) > most {
				most, function, cite = len(inside), w.FullName(f), place(w.Path, inside[0], inside[len(inside)-1])
			}
		}
	}
	return total, function, cite
}

// impact looks for the choice behind a rewrite among the lines that were rewritten.
func (iv Interviewer) impact(probes []*Probe, start exercise.Files, phase session.PhaseState) *Remark {
	rewritten, function, cite := iv.busiest(phase.After, phase.Before)
	added, _, _ := iv.busiest(phase.Before, phase.After)
	if added == 0 && rewritten == 0 {
		return nil
	}
	if rewritten == 0 {
		return &Remark{Text: fmt.Sprintf("It added %s and rewrote nothing: the earlier design took it in.", words.Count(added, "line"))}
	}
	remark := &Remark{fmt.Sprintf("It rewrote %s of earlier code and wrote %s.", words.Count(rewritten, "line"), words.Count(added, "line")), cite + asItWas}
	// A choice is to blame only if it was theirs, and is gone afterwards.
	theirs, kept := sight(iv.Library, probes, start, phase.Before), sight(iv.Library, probes, start, phase.After)
	for _, gone := range sight(iv.Library, probes, phase.After, phase.Before) {
		same := func(s sighting) bool { return s.probe == gone.probe }
		if slices.ContainsFunc(theirs, same) && !slices.ContainsFunc(kept, same) {
			remark.Text += fmt.Sprintf(" What had to give was %s.", gone.choice())
			remark.Cite = gone.place() + asItWas
			return remark
		}
	}
	if function != "" {
		remark.Text += fmt.Sprintf(" The rewriting was mostly in %s.", function)
	}
	return remark
}

// communication only reports the record. It judges nothing.
func (iv Interviewer) communication(s *session.Session, start, files exercise.Files) []string {
	notes := s.Of(session.Noted)
	said := []string{"Thinking aloud: not observed. There are no notes, and you may have spoken aloud."}
	if len(notes) > 0 {
		said[0] = fmt.Sprintf("Notes: %d, the first being “%s”", len(notes), rules.Excerpt(notes[0].Text))
	}
	for _, kind := range []struct{ name, label string }{{"tradeoff", "A trade-off stated"}, {"doubt", "A doubt stated"}} {
		for _, note := range notes {
			if note.Kind == kind.name {
				said = append(said, fmt.Sprintf("%s: “%s”", kind.label, note.Text))
			}
		}
	}
	firstEdit := slices.IndexFunc(s.Events, func(e session.Event) bool { return e.Files != nil && !maps.Equal(e.Files.Sources(), start.Sources()) })
	early := &session.Session{Events: s.Events}
	if firstEdit >= 0 {
		early.Events = s.Events[:firstEdit]
	}
	said = append(said, fmt.Sprintf("Clarifying questions: %d, of which %d before the first edit.", len(s.Of(session.Asked)), len(early.Of(session.Asked))))
	comments := 0
	for _, w := range writtenSources(iv.Library, start, files) {
		for _, comment := range w.Tree.Comments {
			if w.lines[comment.Line()] {
				comments++
			}
		}
		for _, tell := range rules.Tells(w.Source) {
			if line := tell.Node.Line(); w.lines[line] {
				said = append(said, fmt.Sprintf("At %s, %s.", place(w.Path, line, line), tell.Reason))
			}
		}
	}
	return append(said, fmt.Sprintf("Comments that you added: %d.", comments))
}

func (r Report) verdict() (verdict, reason string) {
	passed := func(i int) bool { return i < len(r.Phases) && r.Phases[i].State == session.Done }
	blocking := slices.IndexFunc(r.Flaws, func(f Flaw) bool { return f.Blocks })
	switch {
	case !passed(0):
		return VerdictPractice, fmt.Sprintf("%s didn't pass: %d of %d tests.", r.Phases[0].Name, r.Phases[0].Passed, r.Phases[0].Total)
	case !passed(1) && !r.Repeat:
		return VerdictBorderline, "The base passes, but no follow-up does."
	case blocking >= 0:
		flaw := r.Flaws[blocking]
		return VerdictBorderline, fmt.Sprintf("The tests pass, but %s holds a placeholder or a real bug: %s", place(flaw.File, flaw.Line, flaw.Line), flaw.Text)
	case r.Repeat:
		return VerdictPass, "The phase passes, and the lines that you wrote hold no placeholder and no known bug."
	}
	return VerdictPass, "The base and at least one follow-up pass, and the lines that you wrote hold no placeholder and no known bug."
}

// A Flaw is a finding or a placeholder on a line that the candidate wrote.
type Flaw struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Tag  string `json:"tag,omitempty"`
	Text string `json:"text"`
	// Blocks is true of what rules out the verdict "pass".
	Blocks bool `json:"blocks"`
}

func flawsIn(library *rules.Library, start, files exercise.Files) []Flaw {
	flaws := []Flaw{}
	for _, w := range writtenSources(library, start, files) {
		for _, smell := range rules.Placeholders(w.Source) {
			if w.lines[smell.Node.Line()] {
				flaws = append(flaws, Flaw{File: w.Path, Line: smell.Node.Line(), Text: smell.Reason, Blocks: true})
			}
		}
		for _, f := range rules.Find(w.Source, library.Active(w.Source)...) {
			if w.lines[f.Reported().Line()] {
				flaws = append(flaws, Flaw{File: w.Path, Line: f.Reported().Line(), Tag: f.Rule.Tag, Text: f.Say(f.Rule.Task), Blocks: f.Rule.IsBug()})
			}
		}
	}
	return flaws
}
