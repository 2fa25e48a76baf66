package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron/engine/progress"
	"chiron/engine/words"
)

// The kinds of query in a calibration.
const (
	askBuilt      = "built"
	askConfirm    = "confirm"
	askDelegation = "delegation"
	askRatings    = "ratings"
)

const skillsAtATime = 4

var (
	ratings = []string{"unfamiliar", "seen it", "comfortable", "strong"}
	// builderSkills are credited to someone who has written an assistant's skill, and delegatorSkills opened to someone who hands much over.
	builderSkills   = []string{"abstraction", "interface-design", "specification"}
	delegatorSkills = []string{"specification", "output-verification"}
)

const (
	unfamiliar = iota
	seenIt
)

func picked(text string, options []string) (chosen []string, err error) {
	picks, ok := words.Picks(text, len(options))
	if !ok {
		return nil, fmt.Errorf("answer with numbers from 1 to %d, or with all or none", len(options))
	}
	for _, pick := range picks {
		chosen = append(chosen, options[pick])
	}
	return chosen, nil
}

// parseRatings takes numbers or words, one for each skill or one for all. "skip" gives none.
func parseRatings(text string, count int) (levels []int, err error) {
	if plain(text) == "skip" {
		return nil, nil
	}
	fields := strings.FieldsFunc(strings.ReplaceAll(plain(text), "seen it", "seen"), func(r rune) bool { return strings.ContainsRune(" ,;/", r) })
	if _, err := strconv.Atoi(strings.Join(fields, "")); err == nil {
		fields = strings.Split(strings.Join(fields, ""), "")
	}
	for _, field := range fields {
		levels = append(levels, slices.IndexFunc(ratings, func(rating string) bool {
			return strings.Fields(rating)[0] == field || strconv.Itoa(slices.Index(ratings, rating)+1) == field
		}))
	}
	if len(levels) == 1 {
		levels = slices.Repeat(levels, count)
	}
	if len(levels) != count || slices.Contains(levels, -1) {
		return nil, fmt.Errorf("answer with %d numbers from 1 to 4, one for each skill, or with skip", count)
	}
	return levels, nil
}

// credited are the skills with strong evidence that the learner has confirmed.
func (k *checkup) credited() (skills []string) {
	for _, r := range k.answered(askBuilt) {
		if built, _ := picked(r.text, k.survey.Skills); len(built) > 0 {
			skills = append(skills, builderSkills...)
		}
	}
	for _, r := range k.answered(askConfirm) {
		confirmed, _ := picked(r.text, r.Skills)
		skills = append(skills, confirmed...)
	}
	return skills
}

// unclear lists the skills that are left to ask about. After a round that was all unfamiliar, only those with signs are.
func (k *checkup) unclear() []string {
	settled, isBeyond := k.credited(), false
	if k.agreed(askDelegation) {
		settled = append(settled, delegatorSkills...)
	}
	for _, r := range k.answered(askRatings) {
		levels, _ := parseRatings(r.text, len(r.Skills))
		settled, isBeyond = append(settled, r.Skills...), isBeyond || len(levels) > 0 && slices.Max(levels) == unfamiliar
	}
	return k.Graph().Where(func(s progress.Skill) bool {
		return !s.Held() && !slices.Contains(settled, s.ID) && (!isBeyond || len(k.survey.Signs[s.ID]) > 0)
	}).IDs()
}

func (k *checkup) nextOfCalibration() (query, bool) {
	isOpen := func(kind string) bool { return len(k.answered(kind)) == 0 }
	strong, unclear := sortedKeys(k.survey.Strong), k.unclear()
	switch {
	case len(k.survey.Skills) > 0 && isOpen(askBuilt):
		return query{Kind: askBuilt, text: "Which of these skills for an assistant did you build yourself?\n\n" + words.Numbered(k.survey.Skills) + "\nAnswer with their numbers, or all or none."}, true
	case len(strong) > 0 && isOpen(askConfirm):
		return query{Kind: askConfirm, Skills: strong, text: "The model sees strong evidence of these. Which do you confirm?\n\n" + words.Numbered(strong) + "\nAnswer with their numbers, or all or none."}, true
	case k.survey.Delegating && isOpen(askDelegation):
		return query{Kind: askDelegation, text: "Most of the sampled prompts ask for code, with no limit and no way to check it. Is that how you work? Answer yes or no."}, true
	case len(unclear) == 0:
		return query{}, false
	}
	q := query{Kind: askRatings, Skills: unclear[:min(len(unclear), skillsAtATime)], text: "How well do you know these?\n\n"}
	for _, skill := range q.Skills {
		q.text += fmt.Sprintf("- **%s**: %s\n", skill, About(skill))
	}
	q.text += fmt.Sprintf("\n1 is unfamiliar, 2 seen it, 3 comfortable and 4 strong. Answer with a number for each, such as `%s`, or skip.", "3 2 4 1"[:2*len(q.Skills)-1])
	return q, true
}

// calibratedStandings never takes away a skill that is held.
func (k *checkup) calibratedStandings() []Standing {
	states := map[string]Standing{}
	for _, r := range k.answered(askRatings) {
		levels, _ := parseRatings(r.text, len(r.Skills))
		for i, level := range levels {
			switch level {
			case unfamiliar:
				states[r.Skills[i]] = Standing{State: progress.Locked}
			case seenIt:
				states[r.Skills[i]] = Standing{State: progress.Frontier}
			default:
				states[r.Skills[i]] = Standing{State: progress.Demonstrated, Due: progress.DateOf(k.Now, k.Now.Location()).String()}
			}
		}
	}
	for _, skill := range k.credited() {
		states[skill] = Standing{State: progress.Demonstrated}
	}
	if k.agreed(askDelegation) {
		for _, skill := range delegatorSkills {
			states[skill] = Standing{State: progress.Frontier}
		}
	}
	standings := []Standing{}
	for _, s := range k.Graph() {
		if standing, ok := states[s.ID]; ok && !s.Held() {
			standing.Skill = s.ID
			standings = append(standings, standing)
		}
	}
	return standings
}

func (k *checkup) describeCalibration(f *Findings, after Learner) {
	var trusted, proven []string
	for _, s := range after.Graph().Where(progress.Skill.Held) {
		if slices.ContainsFunc(f.Standings, func(one Standing) bool { return one.Skill == s.ID && one.Due != "" }) {
			trusted = append(trusted, s.ID)
		} else {
			proven = append(proven, s.ID)
		}
	}
	frontier := after.Graph().Where(func(s progress.Skill) bool { return s.State == progress.Frontier }).IDs()
	if more := len(frontier) - 2*skillsAtATime; more > 0 {
		frontier = append(frontier[:2*skillsAtATime], fmt.Sprintf("and %d in higher tiers", more))
	}
	f.Assessment = fmt.Sprintf("%d of %d skills are held, %d of them on trust.", len(trusted)+len(proven), len(after.Graph()), len(trusted))
	f.Lines = []string{
		"**Strong, on evidence:** " + listed(proven) + ".",
		"**Strong, on trust, with a review due:** " + listed(trusted) + ".",
		"**Your frontier:** " + listed(frontier) + ".",
	}
	if weak := sortedKeys(k.survey.Weak); len(weak) > 0 {
		f.Lines = append(f.Lines, "**Weak in your real work, by the model's reading:** "+listed(weak)+".")
	}
	if k.agreed(askDelegation) {
		f.Lines = append(f.Lines, "You hand much work over unchecked, so "+strings.Join(delegatorSkills, " and ")+" are open now.")
	}
	f.Lines = append(f.Lines, "**The biggest lever** is "+f.Lever)
	if m, err := after.Kata("", ""); err == nil {
		f.Lines = append(f.Lines, fmt.Sprintf("**A first kata:** %s, on %s, in %d minutes.", m.Title, m.Skill, m.Minutes))
	}
}
