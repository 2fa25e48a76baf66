package coach

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"chiron/engine/progress"
)

// The kinds of query in a weekly review.
const (
	askPromote    = "promote"
	askCounter    = "counter"
	askDemote     = "demote"
	askReflection = "reflection"
)

const (
	signsForPromotion   = 3
	failuresForDemotion = 2
	changesAWeek        = 2
)

func (k *checkup) period() []progress.Result {
	return k.where(func(r progress.Result) bool { return r.IsPractice() && !r.At.Before(k.Since) && !r.At.After(k.Until) })
}

// rising are frontier skills with evidence in real work, and a counter-question to ask.
func (k *checkup) rising() []string {
	skills := k.Graph().Where(func(s progress.Skill) bool {
		_, strong := k.survey.Strong[s.ID]
		return s.State == progress.Frontier && (strong || !k.survey.Read && len(k.survey.Signs[s.ID]) >= signsForPromotion) && len(k.katasOf(s.ID)) > 0
	}).IDs()
	return skills[:min(len(skills), changesAWeek)]
}

func (k *checkup) failedExplanations(skill string) (count int) {
	for _, r := range k.period() {
		if r.Kind == progress.Explain && r.Details.Skill == skill && r.Outcome == progress.Failed {
			count++
		}
	}
	return count
}

// slipping are held skills that real work speaks against.
func (k *checkup) slipping() []string {
	skills := k.Graph().Where(func(s progress.Skill) bool {
		_, weak := k.survey.Weak[s.ID]
		return s.Held() && (weak || k.failedExplanations(s.ID) >= failuresForDemotion)
	}).IDs()
	return skills[:min(len(skills), changesAWeek)]
}

func (k *checkup) replyOn(kind, skill string) (reply, bool) {
	at := slices.IndexFunc(k.replies, func(r reply) bool { return r.Kind == kind && slices.Contains(r.Skills, skill) })
	if at < 0 {
		return reply{}, false
	}
	return k.replies[at], true
}

var reflections = []string{
	"Which change in these days did you understand least when you sent it, and what would have shown you that?",
	"What did you put off or hand over that you could have done yourself?",
}

func (k *checkup) nextOfWeek() (query, bool) {
	for _, skill := range k.rising() {
		confirmation, confirmed := k.replyOn(askPromote, skill)
		if !confirmed && !k.survey.Read {
			text := fmt.Sprintf("%d of your prompts and commits use the words of **%s** (%s). Did you really do that work yourself? Answer yes or no.", len(k.survey.Signs[skill]), skill, About(skill))
			return query{Kind: askPromote, Skills: []string{skill}, text: text}, true
		}
		if _, asked := k.replyOn(askCounter, skill); !asked && (k.survey.Read || isYes(confirmation.text)) {
			kata := k.stalest(k.katasOf(skill))
			q := kata.Counter[len(k.where(func(r progress.Result) bool { return r.Kind == progress.Checkup }))%len(kata.Counter)]
			text := fmt.Sprintf("Your work shows **%s**, and a promotion takes one right answer. It is about this problem:\n\n%s\n\n%s", skill, kata.stage().Brief, q)
			return query{Kind: askCounter, Skills: []string{skill}, Counter: &q, text: text}, true
		}
	}
	for _, skill := range k.slipping() {
		_, weak := k.survey.Weak[skill]
		if _, asked := k.replyOn(askDemote, skill); !asked && !weak {
			text := fmt.Sprintf("%d explanations that call on **%s** failed the gate. Has it slipped? Answer yes or no.", k.failedExplanations(skill), skill)
			return query{Kind: askDemote, Skills: []string{skill}, text: text}, true
		}
	}
	if asked := len(k.answered(askReflection)); asked < len(reflections) {
		return query{Kind: askReflection, text: reflections[asked] + " A sentence will do; it isn't scored."}, true
	}
	return query{}, false
}

func (k *checkup) weekStandings() []Standing {
	standings := []Standing{}
	for _, r := range k.answered(askCounter) {
		if right, _ := r.Counter.mark(r.text); right {
			standings = append(standings, Standing{Skill: r.Skills[0], State: progress.Demonstrated})
		}
	}
	for _, skill := range k.slipping() {
		_, weak := k.survey.Weak[skill]
		if r, _ := k.replyOn(askDemote, skill); weak || isYes(r.text) {
			standings = append(standings, Standing{Skill: skill, State: progress.Frontier})
		}
	}
	return standings
}

func (k *checkup) describeWeek(f *Findings) {
	f.Days = int(math.Round(k.Until.Sub(k.Since).Hours() / 24))
	days, touched, kinds, failed := map[progress.Date]bool{}, map[string]bool{}, map[string]int{}, 0
	for _, r := range k.period() {
		days[progress.DateOf(r.At, k.Now.Location())], touched[r.Details.Skill] = true, true
		switch kinds[r.Kind]++; {
		case r.Details.Review && r.Outcome == progress.Passed:
			f.ReviewsPassed = append(f.ReviewsPassed, r.Details.Skill)
		case r.Details.Review:
			f.ReviewsFailed = append(f.ReviewsFailed, r.Details.Skill)
		case r.Kind == progress.Explain && r.Outcome == progress.Failed:
			failed++
		}
	}
	said := []string{fmt.Sprintf("You practised on %d of %d days; %d skills rose and %d fell.", len(days), f.Days, len(f.Promoted), len(f.Regressed))}
	if kinds[progress.Explain] > 0 {
		said = append(said, fmt.Sprintf("%d of %d explanations failed the gate.", failed, kinds[progress.Explain]))
	}
	avoided := k.Graph().Where(func(s progress.Skill) bool {
		return s.State == progress.Frontier && !touched[s.ID] && len(k.survey.Signs[s.ID]) == 0
	}).IDs()
	if len(avoided) > 0 {
		said = append(said, "You left "+listed(avoided)+" alone.")
	} else if len(said) == 1 {
		said = append(said, "You avoided nothing on your frontier.")
	}
	f.Assessment = strings.Join(said, " ")
	f.Lines = []string{
		"**Promoted:** " + listed(f.Promoted) + ". **Regressed:** " + listed(f.Regressed) + ".",
		fmt.Sprintf("**Reviews** passed: %s. Failed: %s. Due: %s.", listed(f.ReviewsPassed), listed(f.ReviewsFailed), listed(f.ReviewsDue)),
	}
	if s := k.survey; s.Prompts >= 2 {
		f.Lines = append(f.Lines, fmt.Sprintf("**Directing an assistant:** %d of the earlier %d sampled prompts set a limit or a check, and %d of the later %d. That is a count of words.",
			s.Directed[0], (s.Prompts+1)/2, s.Directed[1], s.Prompts/2))
	} else if !f.Consent {
		f.Lines = append(f.Lines, "Your prompts and commits weren't read.")
	}
	if habits := k.survey.bySigns(); len(habits) > 0 {
		f.Lines = append(f.Lines, "**Most in your real work:** the words of "+listed(habits[:min(len(habits), signsForPromotion)])+".")
	}
	f.Lines = append(f.Lines, "**The biggest lever** is "+f.Lever, f.Assessment, "**This week:** "+f.Habit)
}

// Week reports on some days, and asks and changes nothing. It reads real work only if the last checkup was allowed to.
func (c Coach) Week(l Learner, days int) Findings {
	k := &checkup{Coach: c, Learner: l, agenda: agenda{Kind: Weekly, Since: l.Now.AddDate(0, 0, -days), Until: l.Now}}
	if past := l.where(func(r progress.Result) bool { return r.Kind == progress.Checkup }); len(past) > 0 && past[len(past)-1].Details.Parts[progress.PartConsent] > 0 {
		k.Model = nil // its findings would be changes
		k.replies, k.survey = []reply{{query{Kind: askConsent}, "yes"}}, k.Coach.survey(c.Work(k.Since, k.Until))
	}
	return k.conclude()
}
