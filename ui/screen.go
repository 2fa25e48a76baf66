package ui

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// NewScreen takes the terminal over.
func NewScreen() (tcell.Screen, error) {
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	// For a locale that isn't UTF-8.
	for plain, symbols := range map[string]string{"=": "━", "|": "┃▐", "+": "┏┓┗┛✓", "x": "✗", "-": "—–−", ">": "▸›", "*": "●•", "o": "○", ".": "…·", `"`: "“”"} {
		for _, symbol := range symbols {
			screen.RegisterRuneFallback(symbol, plain)
		}
	}
	return screen, nil
}

// A pasteScreen keeps what tview would drop from a paste: LF line ends and control characters.
type pasteScreen struct {
	tcell.Screen
	pasting, afterCR bool
}

// Init has been called already, where its error could be seen.
func (*pasteScreen) Init() error { return nil }

// Clear leaves the last frame, which the canvas draws over.
func (*pasteScreen) Clear() {}

func (s *pasteScreen) PollEvent() tcell.Event {
	for {
		switch event := s.Screen.PollEvent().(type) {
		case *tcell.EventPaste:
			s.pasting, s.afterCR = event.Start(), false
			return event
		case *tcell.EventKey:
			if !s.pasting {
				return event
			}
			if key := s.pasted(event); key != nil {
				return key
			}
		default:
			return event
		}
	}
}

// pastedControl is added to a control character, to carry it through tview as a rune.
const pastedControl = 0x10FF00

// pasted gives nil for the LF of a CRLF.
func (s *pasteScreen) pasted(event *tcell.EventKey) *tcell.EventKey {
	k, afterCR := event.Key(), s.afterCR
	s.afterCR = k == tcell.KeyEnter
	switch {
	case k == tcell.KeyCtrlJ && afterCR:
		return nil
	case k == tcell.KeyCtrlJ:
		return tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
	case k > tcell.KeyCtrlSpace && k <= tcell.KeyCtrlUnderscore:
		return tcell.NewEventKey(tcell.KeyRune, pastedControl+rune(k-tcell.KeyCtrlSpace), tcell.ModNone)
	}
	return event
}

var lineBreaks = regexp.MustCompile(`\n+`)

// pastedText undoes what happened to a paste on its way here.
func pastedText(text string) string {
	// tmux turns CRLF into CR CR, which looks like text with a blank line after every line.
	const telling = 3
	breaks := lineBreaks.FindAllString(text, -1)
	if os.Getenv("TMUX") != "" && len(breaks) >= telling && !slices.ContainsFunc(breaks, func(run string) bool { return len(run)%2 == 1 }) {
		text = strings.ReplaceAll(text, "\n\n", "\n")
	}
	return strings.Map(restoreControls, text)
}

func restoreControls(r rune) rune {
	if r > pastedControl && r < pastedControl+' ' {
		return r - pastedControl
	}
	return r
}
