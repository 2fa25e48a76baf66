package coach

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/engine/session"
	"chiron/engine/words"
)

// The moves that are no kind of session.
const (
	Calibration = "calibration"
	Weekly      = "weekly-review"
)

const (
	week                = 7 * 24 * time.Hour
	reviewsADay         = 3
	solvesPerHunt       = 3
	sessionsPerCritique = 5
	skillsPerExam       = 3
)

// A Move is something to do with the coach. Its JSON names are a contract.
type Move struct {
	// Kind is kata, exam, hunt, critique, calibration or weekly-review.
	Kind     string `json:"kind"`
	Skill    string `json:"skill"`
	Exercise string `json:"exercise"`
	Title    string `json:"title"`
	Reason   string `json:"reason"`
	Minutes  int    `json:"minutes"`
	Review   bool   `json:"review"`

	// Lang is the exercise's, and Solved the session whose solution a hunt is on, if there is one.
	Lang, Solved string `json:"-"`
	kata         *kata
	barred       string
	repeat       bool
}

// A Learner is what the coach chooses by.
type Learner struct {
	Bank    []*exercise.Exercise
	Lang    string
	Results []progress.Result
	// Sessions tell which katas were opened, finished or not.
	Sessions []session.Summary
	Now      time.Time
}

// Graph is where the learner stands.
func (l Learner) Graph() progress.Graph { return progress.Skills(l.Results, l.Now) }

// katas lists those that can be played in the learner's language, those with fewer constraints first.
func (l Learner) katas(fits func(*exercise.Exercise) bool) (found []*kata) {
	for _, e := range l.Bank {
		if e.Kind == progress.Kata && e.Lang == l.Lang && fits(e) {
			if k, err := open(e); err == nil {
				found = append(found, k)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *kata) int { return len(a.constraints) - len(b.constraints) })
	return found
}

func (l Learner) katasOf(skill string) []*kata {
	return l.katas(func(e *exercise.Exercise) bool { return e.Skill == skill })
}

func isTask(r progress.Result) bool {
	return !r.Voided && (r.Kind == progress.Kata || r.Kind == progress.Exam || r.Kind == progress.Hunt || r.Kind == progress.Critique)
}

func (l Learner) where(test func(progress.Result) bool) (found []progress.Result) {
	for _, r := range l.Results {
		if test(r) {
			found = append(found, r)
		}
	}
	return found
}

// lastSeen is zero for an unseen kata.
func (l Learner) lastSeen(k *kata) (at time.Time) {
	for _, r := range l.where(func(r progress.Result) bool { return r.Subject == k.ID && isTask(r) }) {
		at = r.At
	}
	for _, s := range l.Sessions {
		if s.Key == k.ID && s.Updated.After(at) {
			at = s.Updated
		}
	}
	return at
}

func (l Learner) has(k *kata, part string) bool {
	return slices.ContainsFunc(l.Results, func(r progress.Result) bool { return r.Subject == k.ID && r.Details.Parts[part] > 0 && isTask(r) })
}

func (l Learner) move(kind string, k *kata, reason string) Move {
	const briefTask = 5
	m := Move{Kind: kind, Skill: k.Skill, Exercise: k.ID, Title: k.Title, Reason: reason, Minutes: briefTask, Lang: k.Lang, kata: k}
	switch kind {
	case progress.Kata:
		if m.Minutes = k.Minutes; l.has(k, progress.PartSpoiled) {
			m.barred = "you were taught it or shown its answer before"
		}
	case progress.Exam:
		m.Minutes, m.repeat = k.Minutes*3/2, !l.lastSeen(k).IsZero()
	case progress.Hunt:
		for _, r := range l.where(func(r progress.Result) bool {
			return r.Subject == k.ID && r.Details.Lang == k.Lang && r.Details.Parts[progress.PartSolved] > 0
		}) {
			m.Solved = r.Session
		}
	}
	if l.Graph().Skill(k.Skill).State == progress.Locked {
		m.barred = k.Skill + " is locked"
	}
	return m
}

func (l Learner) stalest(katas []*kata) *kata {
	return slices.MinFunc(katas, func(a, b *kata) int { return l.lastSeen(a).Compare(l.lastSeen(b)) })
}

// huntOn prefers the learner's own solutions, the one seen longest ago.
func (l Learner) huntOn(katas []*kata, reason string) Move {
	if solved := slices.DeleteFunc(slices.Clone(katas), func(k *kata) bool { return !l.has(k, progress.PartSolved) }); len(solved) > 0 {
		katas = solved
	}
	return l.move(progress.Hunt, l.stalest(katas), reason)
}

func unknownSkill(skill string) error {
	return fmt.Errorf("no skill is named %q; there are %s", skill, strings.Join(progress.Skills(nil, time.Time{}).IDs(), ", "))
}

// Kata picks one by its id, by its skill, or with neither on the frontier. Where a
// skill has none left that could count, it is a fresh bug hunt.
func (l Learner) Kata(id, skill string) (Move, error) {
	reason := ""
	switch {
	case skill != "" && progress.TierOf(skill) == 0:
		return Move{}, unknownSkill(skill)
	case id != "":
		if found := l.katas(func(e *exercise.Exercise) bool { return e.ID == id && (skill == "" || skill == e.Skill) }); len(found) > 0 {
			return l.move(progress.Kata, found[0], ""), nil
		}
		return Move{}, fmt.Errorf("there is no kata %q in %s; `chiron-tui packs list` shows them all", id, strings.Trim(skill+", "+l.Lang, ", "))
	case skill == "":
		skill, reason = l.focus()
	}
	katas := l.katasOf(skill)
	if len(katas) == 0 {
		return Move{}, fmt.Errorf("there is no kata on %s in %s", skill, l.Lang)
	}
	fresh := slices.DeleteFunc(slices.Clone(katas), func(k *kata) bool { return l.has(k, progress.PartSpoiled) || l.has(k, progress.PartTested) })
	if len(fresh) == 0 {
		return l.huntOn(katas, strings.TrimSpace(reason+" No kata of it is left, so this is a fresh bug hunt.")), nil
	}
	// One that was begun and not finished is gone back to.
	if at := slices.IndexFunc(fresh, func(k *kata) bool {
		return slices.ContainsFunc(l.Sessions, func(s session.Summary) bool { return s.Open && s.Kind == progress.Kata && s.Key == k.ID })
	}); at >= 0 {
		return l.move(progress.Kata, fresh[at], reason), nil
	}
	return l.move(progress.Kata, l.stalest(fresh), reason), nil
}

// Exam takes an unseen kata with two constraints, on the frontier if there is one, or else the one seen longest ago.
func (l Learner) Exam(skill string) (Move, error) {
	if skill != "" && progress.TierOf(skill) == 0 {
		return Move{}, unknownSkill(skill)
	}
	graph := l.Graph()
	katas := slices.DeleteFunc(l.katas(func(e *exercise.Exercise) bool {
		return e.Skill == skill || skill == "" && progress.TierOf(e.Skill) > 0 && graph.Skill(e.Skill).State != progress.Locked
	}), func(k *kata) bool { return len(k.constraints) < 2 })
	if len(katas) == 0 {
		return Move{}, fmt.Errorf("no kata in %s has the two constraints that an exam needs", l.Lang)
	}
	rank := func(k *kata) int {
		s := graph.Skill(k.Skill)
		return 100*int(flag(s.Held())) + 10*int(flag(!s.Unexamined)) + s.Tier
	}
	k := slices.MinFunc(katas, func(a, b *kata) int { return cmp.Or(l.lastSeen(a).Compare(l.lastSeen(b)), rank(a)-rank(b)) })
	return l.move(progress.Exam, k, ""), nil
}

// Critique takes a kata of a skill that is held, so that it spoils nothing that is still to be shown.
func (l Learner) Critique() (Move, error) {
	graph := l.Graph()
	for _, state := range []string{progress.Demonstrated, progress.Mastered, progress.Frontier} {
		if katas := l.katas(func(e *exercise.Exercise) bool {
			return progress.TierOf(e.Skill) > 0 && graph.Skill(e.Skill).State == state
		}); len(katas) > 0 {
			m := l.move(progress.Critique, l.stalest(katas), "Reading someone else's flawed code is a skill of its own.")
			m.barred = "it is a critique"
			return m, nil
		}
	}
	return Move{}, fmt.Errorf("there is no kata in %s", l.Lang)
}

// Reviews lists the tasks for the skills that are due, lowest tier first. A day has three at most, so they never pile up.
func (l Learner) Reviews() (moves []Move) {
	today := progress.DateOf(l.Now, l.Now.Location())
	done := len(l.where(func(r progress.Result) bool {
		return r.Details.Review && progress.DateOf(r.At, l.Now.Location()) == today
	}))
	for _, s := range l.Graph() {
		if !s.Due || done+len(moves) >= reviewsADay {
			continue
		}
		if m, ok := l.Review(s.ID); ok {
			moves = append(moves, m)
		}
	}
	return moves
}

// Review breaks a flawed solution of an unseen kata, or else hunts a fresh bug.
func (l Learner) Review(skill string) (Move, bool) {
	katas, reason := l.katasOf(skill), "The review of "+skill+" is due."
	if len(katas) == 0 {
		return Move{}, false
	}
	m := l.huntOn(katas, reason)
	if k := l.stalest(katas); l.lastSeen(k).IsZero() {
		m = l.move(progress.Critique, k, reason)
	}
	// One that was begun is gone back to, so it can't be dodged by starting another.
	for _, s := range l.Sessions {
		if at := slices.IndexFunc(katas, func(k *kata) bool { return k.ID == s.Key }); at >= 0 && s.Open && (s.Kind == progress.Critique || s.Kind == progress.Hunt) {
			m = l.move(s.Kind, katas[at], reason)
		}
	}
	m.Review = true
	return m, true
}

// Open lays a move out. solved is the learner's project that a hunt is on, or nil.
func (c Coach) Open(ctx context.Context, m Move, solved exercise.Files, id string) (o session.Opening, err error) {
	k, t, seed := m.kata, terms{Barred: m.barred, Review: m.Review}, words.Seed(id)
	switch m.Kind {
	case progress.Kata:
		o = k.openKata(t)
	case progress.Exam:
		o = k.openExam(t, m.repeat)
	case progress.Critique:
		t.Wrong = words.Shuffled(k.wrongNames(), seed)[0]
		o = k.openCritique(t)
	default:
		o, err = c.huntKata(ctx, k, solved, t, seed)
	}
	if m.Review {
		o.Plan.Title = m.Label() + " · " + o.Plan.Title
	}
	if m.Reason != "" {
		o.Events = slices.Insert(o.Events, 0, say("%s", m.Reason))
	}
	return o, err
}

// Label names a move in a few words.
func (m Move) Label() string {
	name := map[string]string{progress.Kata: "Kata", progress.Exam: "Exam", progress.Hunt: "Bug hunt", progress.Critique: "Find the flaw"}[m.Kind]
	switch {
	case m.Review:
		return "Review: " + m.Skill
	case name == "":
		return m.Title
	}
	return name + ": " + m.Title
}
