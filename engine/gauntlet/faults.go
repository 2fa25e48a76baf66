package gauntlet

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/runner"
)

const fixPrefix = "fix-"

// complaints collects what is wrong with a challenge.
type complaints []string

func (c *complaints) need(ok bool, format string, args ...any) {
	if !ok {
		*c = append(*c, fmt.Sprintf(format, args...))
	}
}

// faults lists what makes a challenge unplayable or unfair, without running it.
func (c *challenge) faults() []string {
	var found complaints
	for _, id := range append([]string{c.Category}, c.Secondaries...) {
		found.need(category(id) != nil, "%q is none of the categories %v", id, categoryIDs())
	}
	found.need(slices.Contains(classIDs(), c.Class), "%q is none of the classes %v", c.Class, classIDs())
	found.need(slices.Contains(formatIDs(), c.Format), "%q is none of the formats %v", c.Format, formatIDs())
	found.need(c.Stage(phaseSubmit) == nil, "the phase name %s is taken", phaseSubmit)
	if len(found) == 0 {
		c.checkTaxonomy(&found)
		c.checkQuestions(&found)
		c.checkKit(&found)
	}
	return found
}

func (c *challenge) checkTaxonomy(found *complaints) {
	classAt, formatAt := slices.Index(classIDs(), c.Class), slices.Index(formatIDs(), c.Format)
	class, format := known().Classes[classAt], known().Formats[formatAt]
	within := func(count int, span [2]int) bool { return count >= span[0] && count <= span[1] }
	found.need(within(c.Difficulty, class.Difficulty), "difficulty %d is outside %v for %s", c.Difficulty, class.Difficulty, c.Class)
	found.need(within(c.Minutes, format.Minutes), "%d minutes are outside %v for %s", c.Minutes, format.Minutes, c.Format)
	found.need(category(c.Category).Fit[formatAt] != "poor" || c.FormatReason != "", "%s is a poor fit for %s, and needs a format_reason", c.Format, c.Category)
	found.need(len(c.Secondaries) <= class.Secondaries, "%s takes at most %d secondaries", c.Class, class.Secondaries)
	all := append([]string{c.Category}, c.Secondaries...)
	found.need(len(slices.Compact(slices.Sorted(slices.Values(all)))) == len(all), "a category is named twice")
	for _, pair := range known().NeverPaired {
		found.need(among(pair, all) < 2, "%s never pairs with %s", pair[0], pair[1])
	}
	counts, spans := c.counts(), category(c.Category).Counts
	for _, name := range slices.Sorted(maps.Keys(spans)) {
		span := spans[name][classAt]
		found.need(within(counts[name], span), "%s %s has %d to %d %s, not %d", c.Class, c.Category, span[0], span[1], name, counts[name])
	}
	found.need(c.hasCode() != (c.Category == "forensic"), "a forensic challenge has no source or tests, and every other has visible tests")
	found.need(!c.hasCode() || len(c.Hidden(c.last()).Cases()) > 0, "there are no hidden tests")
	found.need(!c.hasHabit("signals") || len(c.signals()) > 0, "no reply of a tool and no fact of the stakeholder's is marked as needed")
	found.need(!c.hasHabit("own-tests") || c.Key[keyNaive] != nil, "key/%s/ is missing", keyNaive)
	found.need(!c.hasHabit("tool-cost") || c.Par > 0 && c.Budget > c.Par && len(c.signals()) > 0, "tool cost is scored, so there are a par, a larger budget and a needed reply")
	found.need(!c.hasHabit("pivot") || hasGroup(c.Expected(c.last()), c.Wall), "wall names no group of visible tests")
	for _, limit := range c.Limits {
		found.need(hasGroup(c.Hidden(c.last()).Cases(), limit.Tests), "the limit %q names no group of hidden tests", limit.Text)
	}
}

func hasGroup(cases []runner.Case, group string) bool {
	return slices.ContainsFunc(cases, func(test runner.Case) bool { return test.Group == group })
}

// counts measures what the weight classes are defined by.
func (c *challenge) counts() map[string]int {
	hidden := c.Hidden(c.last()).Cases()
	counts := map[string]int{
		"bugs": len(c.Bugs), "decoys": len(c.Decoys), "files": len(c.Start.Sources()), "hidden cases": len(hidden), "limits": len(c.Limits),
		"hypotheses": len(c.Rivals) + 1, "phases": len(c.Stages), "tools": len(c.Tools), "dead ends": len(c.deadEnds()),
	}
	for _, bug := range c.Bugs {
		counts["links"] += len(bug.Masks)
	}
	// A group that only guards what works already is no dimension of attack.
	counts["hidden groups"] = len(slices.CompactFunc(slices.DeleteFunc(hidden, func(test runner.Case) bool { return isBaseline(test.Group) }), func(a, b runner.Case) bool { return a.Group == b.Group }))
	for _, q := range c.Questions {
		if counts["options"] += len(q.ShownBy); q.Kind == write {
			counts["design notes"]++
		}
	}
	for _, f := range c.Stakeholder.Facts {
		if f.Needed {
			counts["withheld facts"]++
		}
	}
	for _, text := range c.Start {
		counts["lines of evidence to a key line"] += strings.Count(text, "\n")
	}
	counts["lines of evidence to a key line"] /= max(1, len(c.citations()))
	return counts
}

func isBaseline(group string) bool { return strings.TrimPrefix(group, "Test") == "Baseline" }

func (c *challenge) deadEnds() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Key)), func(name string) bool { return !strings.HasPrefix(name, keyPatched) })
}

func (c *challenge) checkQuestions(found *complaints) {
	var ids []string
	keyed := 0
	for _, q := range c.Questions {
		found.need(q.Ask != "" && q.ID != "" && !slices.Contains(append(ids, risksID, confidenceID), q.ID), "the question %q needs an id of its own and an ask", q.ID)
		found.need(q.By == "" || slices.Contains(ids, q.By), "%s: by names no earlier question", q.ID)
		ids = append(ids, q.ID)
		keys := slices.Collect(maps.Values(q.Keys))
		if q.By == "" {
			keys = append(keys, q.Key)
		}
		switch q.Kind {
		case choose, multi, order:
			found.need(len(q.Options) >= 2 && len(keys) > 0, "%s needs options and a key", q.ID)
			for _, key := range keys {
				found.need(len(key) > 0 && among(key, q.shown()) == len(key), "%s: the key %v isn't among the options", q.ID, key)
				found.need((len(key) == len(q.Options)) == (q.Kind == order) || q.ShownBy != nil, "%s: the key of an order has every option, and any other leaves some out", q.ID)
			}
		case cite:
			found.need(len(q.Lines) > 0 && !slices.ContainsFunc(q.Lines, func(places []citation) bool { return len(places) == 0 }), "%s needs lines", q.ID)
		case write:
			found.need(len(q.Rubric) >= 2, "%s needs a rubric", q.ID)
		default:
			found.need(false, "%s: the kind is choose, multi, order, cite or write", q.ID)
		}
		if !q.Objective && q.Kind != write {
			keyed++
		}
	}
	found.need(keyed >= 2, "the strategy score needs two or more questions with a key")
	found.need(c.hasCode() || len(c.Questions) > 0 && c.Questions[0].Objective && c.Questions[0].Kind == choose, "with no code, the first question is objective, and chooses the cause")
	found.need(len(c.Risks.Real) >= 2 && len(c.Risks.False) >= 2, "risks has two or more real ones and two or more false ones")
	found.need(len(c.Route) >= 3, "the route has three or more steps")
	for _, place := range c.citations() {
		found.need(len(place.places(c.Start)) > 0, "no line fits the citation %q", place)
	}
	for _, group := range c.probes() {
		found.need(hasGroup(c.Hidden(c.last()).Cases(), group), "shown_by names %q, which is no group of hidden tests", group)
	}
}

var toolName = regexp.MustCompile(`^[a-z][a-z-]*$`)

func (c *challenge) checkKit(found *complaints) {
	taken := []string{ToolRead, ToolSearch, toolTest, "wait", "note", "ask", "apply", "done"}
	for _, t := range c.Tools {
		found.need(toolName.MatchString(t.Name) && !slices.Contains(taken, t.Name) && t.About != "" && len(t.Replies) > 0, "the tool %q needs a free name in lower case, an about and replies", t.Name)
		taken = append(taken, t.Name)
		for _, r := range t.Replies {
			found.need(r.Run == "" && r.Text != "" || c.Key[r.Run] != nil, "a reply of %s needs a text, or a set in key/ to run", t.Name)
		}
	}
	found.need(c.Stakeholder.Role != "" && len(c.Stakeholder.Facts) >= 3, "the stakeholder needs a role and three or more facts")
	for _, f := range c.Stakeholder.Facts {
		found.need(f.Topic != "" && f.Answer != "" && len(f.Also) >= 2, "the fact %q needs a topic, an answer and two other wordings", f.Question)
	}
	for _, name := range c.Fixed {
		found.need(c.Start[name] != "", "fixed names %s, which isn't in start/", name)
	}
}
