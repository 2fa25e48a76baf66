package drill

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/settings"
	"chiron/engine/source"
)

// A Finding is how a finding is shown. Its JSON names are a contract.
type Finding struct {
	Tag       string `json:"tag"`
	Path      string `json:"path"`
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Function  string `json:"function"`
	Task      string `json:"task"`
	Site      string `json:"site"`
}

// Describe copies what is shown, so the result may cross goroutines.
func Describe(f rules.Finding) Finding {
	at := f.Reported()
	return Finding{
		Tag: f.Rule.Tag, Path: f.Source.Path, StartLine: at.Line(), EndLine: at.EndLine(),
		Function: f.Function(), Task: f.Say(f.Rule.Task), Site: f.Site(),
	}
}

// A Card is a drill as it is offered.
type Card struct {
	Finding
	Title      string `json:"title"`
	Constraint string `json:"constraint"`
	Current    string `json:"current"`
	Minutes    int    `json:"minutes"`
	Docs       string `json:"docs"`
	Why        string `json:"-"`
}

// CardOf copies what is shown, so the result may cross goroutines.
func CardOf(f rules.Finding) Card {
	return Card{
		Finding: Describe(f), Title: f.Rule.Title, Constraint: f.Say(f.Rule.Constraint), Current: f.Current(),
		Minutes: f.Rule.Minutes, Docs: f.Docs(), Why: f.Say(f.Rule.Why),
	}
}

// A Drill is one finding to work on. It is safe for concurrent use.
type Drill struct {
	Card
	// Original is the text of the file when the drill was opened.
	Original string
	Settings settings.Settings

	mu        sync.Mutex // guards the finding's Source, which caches
	finding   rules.Finding
	library   *rules.Library
	toolchain *toolchain
}

// Options say how far a drill's checks may go.
type Options struct {
	// Trusted lets the project's tests and build scripts run.
	Trusted bool
	// CheckLimit replaces the ten seconds that one check may take.
	CheckLimit time.Duration
}

// New takes the finding's Source over: nothing else may use it afterwards.
func New(library *rules.Library, f rules.Finding, s settings.Settings, options Options) *Drill {
	d := &Drill{Card: CardOf(f), Original: f.Source.Tree.Text, Settings: s, finding: f, library: library}
	d.toolchain = &toolchain{
		path: d.Path, original: d.Original, trusted: options.Trusted, limit: cmp.Or(options.CheckLimit, checkLimit),
		compilers: runner.Compilers(f.Source.Lang.ID, d.Path, options.Trusted),
		hasTests:  f.Source.Lang.ID == "go" && hasGoTests(filepath.Dir(d.Path)),
	}
	return d
}

func hasGoTests(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasSuffix(entry.Name(), "_test.go") })
}

// GainsFromTrust reports whether trusting the project would check more.
func (d *Drill) GainsFromTrust() bool {
	isCrate := d.finding.Source.Lang.ID == "rust" && runner.FindUp(filepath.Dir(d.Path), "Cargo.toml") != ""
	return !d.toolchain.trusted && (d.toolchain.hasTests || isCrate)
}

// SetTrusted changes how far the checks go. It waits for any that are under way.
func (d *Drill) SetTrusted(trusted bool) {
	t := d.toolchain
	t.mu.Lock()
	defer t.mu.Unlock()
	t.trusted, t.baselines, t.compilers = trusted, nil, runner.Compilers(d.finding.Source.Lang.ID, d.Path, trusted)
}

// Warm checks the original ahead of the first attempt.
func (d *Drill) Warm(ctx context.Context) {
	d.toolchain.mu.Lock()
	defer d.toolchain.mu.Unlock()
	d.toolchain.warm(ctx)
}

// A Fix is the answer. Its JSON names are a contract.
type Fix struct {
	// Mechanical is false if Diff is of the rule's worked example, and Source is unchanged.
	Mechanical bool   `json:"mechanical"`
	Source     string `json:"source"`
	Diff       string `json:"diff"`
	Why        string `json:"why"`
}

// Fix gives the canonical fix.
func (d *Drill) Fix() Fix {
	d.mu.Lock()
	defer d.mu.Unlock()
	if text, ok := d.finding.Rewrite(); ok {
		return Fix{Mechanical: true, Source: text, Diff: source.Unified(filepath.Base(d.Path), d.Original, text), Why: d.Why}
	}
	before, after := workedExample(d.library, d.finding)
	return Fix{Source: d.Original, Diff: source.Unified("example", before, after), Why: d.Why}
}

// workedExample prefers an example of the finding's own signal.
func workedExample(library *rules.Library, f rules.Finding) (before, after string) {
	for _, example := range f.Variant.Examples {
		src, err := parseExample(library, f.Variant, f.Source.Lang.ID, example.File, example.Code)
		if err != nil {
			continue
		}
		found := rules.Find(src, f.Rule)
		if len(found) == 0 {
			continue
		}
		fixed, ok := found[0].Rewrite()
		if !ok && len(example.Pass) > 0 {
			fixed, err = example.Pass[0].Change.Apply(example.Code)
			fixed, ok = found[0].WithImports(fixed), err == nil
		}
		if ok && found[0].Signal == f.Signal {
			return example.Code, fixed
		}
		if ok && before == "" {
			before, after = example.Code, fixed
		}
	}
	return before, after
}
