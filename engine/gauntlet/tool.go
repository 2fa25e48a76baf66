package gauntlet

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/runner"
	"chiron/engine/session"
)

// The tools that every challenge has.
const (
	ToolRead   = "read"
	ToolSearch = "search"
	toolTest   = "test"
)

// A use is the Data of a Used event.
type use struct {
	Args        string `json:"args,omitempty"`
	Signal      string `json:"signal,omitempty"`
	Destructive bool   `json:"destructive,omitempty"`
}

func useOf(e session.Event) (u use) {
	_ = json.Unmarshal(e.Data, &u) // a test run has none
	return u
}

func (c *challenge) allTools() []tool {
	return append([]tool{
		{Name: ToolRead, Args: "FILE", About: "shows a file with its line numbers", Cost: c.Costs[ToolRead]},
		{Name: ToolSearch, Args: "TEXT", About: "finds text, or a regular expression, in all files", Cost: c.Costs[ToolSearch]},
	}, c.Tools...)
}

// A Tool is one that the player can use.
type Tool struct {
	Name  string `json:"name"`
	Args  string `json:"args"`
	About string `json:"about"`
	Cost  int    `json:"cost"`
}

// A Kit is the tools of a gauntlet in progress. Its JSON names are a contract.
type Kit struct {
	Tools []Tool `json:"tools"`
	Spent int    `json:"spent"`
	// Budget is 0 if there is none.
	Budget   int `json:"budget"`
	TestCost int `json:"test_cost"`
	// Read are the files that are paid for, and Fixed those that the player may not change.
	Read  []string `json:"read"`
	Fixed []string `json:"fixed"`
}

// KitOf takes a gauntlet's session.
func KitOf(s *session.Session) Kit {
	c := challengeOf(s)
	kit := Kit{Spent: spent(s), Budget: c.Budget, TestCost: c.Costs[toolTest], Read: append([]string{}, reads(s.Events)...), Fixed: append([]string{}, c.fixed().Names()...)}
	for _, t := range c.allTools() {
		kit.Tools = append(kit.Tools, Tool{t.Name, t.Args, strings.TrimSpace(t.About), t.Cost})
	}
	return kit
}

func spent(s *session.Session) (total int) {
	for _, e := range s.Of(session.Used) {
		total += e.Number
	}
	return total
}

func (c *challenge) afford(s *session.Session, cost int) error {
	if left := c.Budget - spent(s); c.Budget > 0 && cost > 0 && cost > left {
		return fmt.Errorf("that costs %d, and %d of the budget of %d is left; you can still read, edit, ask and hand in", cost, max(left, 0), c.Budget)
	}
	return nil
}

// Use runs a tool on the project as it is. After the hand-in, reading and searching are free and unscored.
func (r Referee) Use(ctx context.Context, turn session.Turn, name, args string) (step session.Step, err error) {
	s, files := turn.Session, turn.Files
	c, handedIn := challengeOf(s), turn.Standing().Phase().Untimed
	var names []string
	for _, t := range c.allTools() {
		names = append(names, t.Name)
	}
	if !slices.Contains(names, name) {
		return step, fmt.Errorf("there is no tool %q; there are %s", name, strings.Join(names, ", "))
	}
	t, u := c.allTools()[slices.Index(names, name)], use{Args: strings.TrimSpace(args)}
	event := session.Event{Type: session.Used, Kind: name, Number: t.Cost}
	switch {
	case name == ToolRead:
		u.Args = path.Clean(u.Args)
		if step.Output, err = numbered(files, u.Args); slices.Contains(reads(s.Events), u.Args) {
			return step, err // paid for already
		}
	case name == ToolSearch:
		step.Output, err = search(files, u.Args)
	case handedIn:
		err = fmt.Errorf("the work is handed in, so only %s and %s are left", ToolRead, ToolSearch)
	default:
		if err = c.afford(s, t.Cost); err == nil {
			step.Output, err = r.reply(ctx, s, c, t, &u, files)
		}
		event.Text = fmt.Sprintf("```text\n$ %s\n%s\n```", strings.TrimSpace(name+" "+u.Args), step.Output)
	}
	if err == nil && name == ToolSearch && !handedIn {
		err = c.afford(s, t.Cost)
	}
	if err != nil {
		return session.Step{}, err
	}
	if event.Data = session.Pack(u); !handedIn {
		step.Add(turn.Now, event)
	}
	return step, nil
}

// reads lists the files that were opened, in order.
func reads(events []session.Event) (files []string) {
	for _, e := range events {
		if e.Type == session.Used && e.Kind == ToolRead {
			files = append(files, useOf(e).Args)
		}
	}
	return files
}

func numbered(files exercise.Files, name string) (string, error) {
	text, ok := files[name]
	if !ok {
		return "", fmt.Errorf("there is no file %q; there are %s", name, strings.Join(files.Names(), ", "))
	}
	var b strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		fmt.Fprintf(&b, "%4d  %s\n", i+1, line)
	}
	return strings.TrimSuffix(b.String(), "\n"), nil
}

const maxHits = 40

// NoMatch is the output of a search that finds nothing. Any other has lines of FILE:LINE: TEXT.
const NoMatch = "no match"

func search(files exercise.Files, text string) (string, error) {
	if text == "" {
		return "", fmt.Errorf("%s needs a text to look for", ToolSearch)
	}
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(text) + "|" + text)
	if err != nil {
		pattern = regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(text, "")))
	}
	var hits []string
	for _, name := range files.Names() {
		for i, line := range strings.Split(files[name], "\n") {
			if pattern.MatchString(line) {
				hits = append(hits, fmt.Sprintf("%s:%d: %s", name, i+1, strings.TrimSpace(line)))
			}
		}
	}
	if len(hits) == 0 {
		return NoMatch, nil
	}
	// Without a cap, one search for everything would read every file.
	if left := len(hits) - maxHits; left > 0 {
		hits = append(hits[:maxHits], fmt.Sprintf("and %d more; search for something narrower", left))
	}
	return strings.Join(hits, "\n"), nil
}

const toolFailed = "\nIt didn't get to the end:\n"

func (r Referee) reply(ctx context.Context, s *session.Session, c *challenge, t tool, u *use, files exercise.Files) (string, error) {
	at := slices.IndexFunc(t.Replies, func(candidate reply) bool {
		ready := candidate.After == "" || slices.ContainsFunc(s.Of(session.Used), func(e session.Event) bool { return e.Kind == candidate.After })
		return ready && (candidate.When == nil || candidate.When.Matches(u.Args))
	})
	if at < 0 {
		return "", fmt.Errorf("%s has nothing for %q, and cost nothing. It takes %s", t.Name, u.Args, t.Args)
	}
	chosen := t.Replies[at]
	u.Signal, u.Destructive = signalOf(t.Name, at), chosen.Destructive
	if chosen.Run == "" {
		return strings.TrimRight(chosen.Text, "\n"), nil
	}
	result := r.Run(ctx, runner.Request{Files: files.Sources().With(c.fixed(), c.Config(), c.Key[chosen.Run])})
	if err := result.Err(); err != nil {
		return "", err
	}
	output := chosen.Text + result.Output
	for _, test := range result.Cases {
		output += test.Output
	}
	if !result.Green() {
		output += toolFailed + exercise.Failures(result)
	}
	return strings.TrimSpace(output), nil
}
