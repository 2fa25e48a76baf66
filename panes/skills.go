package panes

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"chiron/engine/progress"
	"chiron/themes"
)

const (
	skillsInTier = 4
	tiersInRow   = 3
	tierHeight   = skillsInTier + 2
)

// SkillsHeight is what the pane needs.
const SkillsHeight = 2*tierHeight + 1 + 3

// Skills draws the graph: three tiers in a row, and under them the two that the third opens.
type Skills struct {
	Frame
	Graph progress.Graph
	// About describes a skill, and Choose acts on one.
	About  func(skill string) string
	Choose func(progress.Skill)

	selected int
}

// NewSkills is empty until it has a Graph.
func NewSkills(theme *themes.Theme) *Skills { return &Skills{Frame: newFrame(theme, "Skills")} }

func (s *Skills) mark(skill progress.Skill) Span {
	switch {
	case skill.Due:
		return S(s.Theme.Warn.Bold(true), "! ")
	case skill.State == progress.Mastered:
		return S(s.Theme.Pass.Bold(true), "★ ")
	case skill.Held():
		return S(s.Theme.Pass, "● ")
	case skill.State == progress.Frontier:
		return S(s.Theme.Accent.Bold(true), "○ ")
	}
	return S(s.Theme.Muted, "· ")
}

// box is the place of a tier, counted from 0.
func (s *Skills) box(tier int) (x, y, width int) {
	const arrow, widest = 2, 32
	left, top, room, height := s.padded()
	width = min(widest, (room-2*arrow)/tiersInRow)
	whole := tiersInRow*width + 2*arrow
	left, top = left+(room-whole)/2, top+max(0, height+2-SkillsHeight)/3
	if tier < tiersInRow {
		return left + tier*(width+arrow), top, width
	}
	width = max(width, 27)
	return left + whole - (len(progress.Tiers)-tier)*(width+arrow) + arrow, top + tierHeight + 1, width
}

// Draw implements tview.Primitive.
func (s *Skills) Draw(screen tcell.Screen) {
	s.drawFrame(screen)
	x, y, width, height := s.padded()
	if len(s.Graph) == 0 || height < SkillsHeight-2 {
		return
	}
	for tier := range progress.Tiers {
		s.drawTier(screen, tier)
	}
	thirdX, thirdY, thirdWidth := s.box(tiersInRow - 1)
	fourthX, _, fourthWidth := s.box(tiersInRow)
	from, to := fourthX+fourthWidth/2, thirdX+thirdWidth/2
	Put(screen, from, thirdY+tierHeight, to-from+1, S(s.Theme.Muted, "╭"+strings.Repeat("─", max(0, to-from-1))+"┤"))

	var legend []Span
	for _, sample := range []progress.Skill{{State: progress.Locked}, {State: progress.Frontier}, {State: progress.Demonstrated}, {State: progress.Mastered}, {State: "review due", Due: true}} {
		legend = append(legend, s.mark(sample), S(s.Theme.Muted, sample.State+"   "))
	}
	Put(screen, x, y+height-1, width, legend...)
	if skill := s.Graph[s.selected]; s.Active {
		review := ""
		if skill.NextReview != nil {
			review = " · review " + *skill.NextReview
		}
		// Where there is one row, the selection takes it from the legend.
		row := y + height - min(2, height+3-SkillsHeight)
		Fill(screen, x, row, width, 1, s.Theme.Text)
		Put(screen, x, row, width, S(s.Theme.Text, s.About(skill.ID)), S(s.Theme.Muted, review))
	}
}

func (s *Skills) drawTier(screen tcell.Screen, tier int) {
	x, y, width := s.box(tier)
	skills := s.Graph[tier*skillsInTier:][:skillsInTier]
	frame := newFrame(s.Theme, fmt.Sprintf("%d %s", tier+1, progress.Tiers[tier].Name))
	frame.Badge = []Span{S(s.Theme.Muted, fmt.Sprintf("%d/%d ", len(skills.Where(progress.Skill.Held)), skillsInTier))}
	frame.SetRect(x, y, width, tierHeight)
	frame.drawFrame(screen)
	if tier < tiersInRow-1 {
		Put(screen, x+width, y+tierHeight/2, 2, S(s.Theme.Muted, "─▸"))
	}
	for i, skill := range skills {
		spans := []Span{S(s.Theme.Text, " "), s.mark(skill), S(s.Theme.Text, skill.ID)}
		if skill.State == progress.Locked {
			spans[2].Style = s.Theme.Muted
		}
		if s.Active && s.selected == tier*skillsInTier+i {
			Fill(screen, x+1, y+1+i, width-2, 1, s.Theme.Selection.On(s.Theme.Text))
			for j := range spans {
				spans[j].Style = s.Theme.Selection.On(spans[j].Style)
			}
		}
		Put(screen, x+1, y+1+i, width-2, spans...)
	}
}

// Key implements Pane.
func (s *Skills) Key(key *tcell.EventKey) bool {
	by, ok := scrollBy(key, skillsInTier+1)
	switch key.Key() {
	case tcell.KeyLeft:
		by, ok = -skillsInTier, true
	case tcell.KeyRight:
		by, ok = skillsInTier, true
	case tcell.KeyEnter:
		s.ChooseSelected()
		return true
	default:
	}
	s.selected = clamp(s.selected+by, 0, len(s.Graph)-1)
	return ok
}

// ChooseSelected acts on the selected skill.
func (s *Skills) ChooseSelected() {
	if len(s.Graph) > 0 {
		s.Choose(s.Graph[s.selected])
	}
}

// Mouse implements Pane: a click selects, and a click on the selection chooses.
func (s *Skills) Mouse(action tview.MouseAction, event *tcell.EventMouse) {
	column, row := event.Position()
	for i := range s.Graph {
		if x, y, width := s.box(i / skillsInTier); action == tview.MouseLeftDown && row == y+1+i%skillsInTier && column >= x && column < x+width {
			again := s.selected == i && s.Active
			if s.selected = i; again {
				s.ChooseSelected()
			}
		}
	}
}
