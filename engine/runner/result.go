package runner

import (
	"fmt"
	"slices"
)

// The states of a Case.
const (
	Running = "running"
	Passed  = "passed"
	Failed  = "failed"
	Skipped = "skipped"
)

// NotRun is the message of an expected test that never reported.
const NotRun = "didn't run"

// A Case is one test. Results are stored, so the JSON names are a format.
type Case struct {
	Group    string `json:"group,omitempty"`
	Name     string `json:"name"`
	Status   string `json:"status"`
	Message  string `json:"message,omitempty"`
	Expected string `json:"expected,omitempty"`
	Received string `json:"received,omitempty"`
	// Detail is the full diff and stack, and Output what the test printed.
	Detail string `json:"detail,omitempty"`
	Output string `json:"output,omitempty"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
}

// ID tells a test from all others in its run.
func (c Case) ID() string {
	if c.Group == "" {
		return c.Name
	}
	return c.Group + " > " + c.Name
}

// The kinds of Problem.
const (
	CompileError = "compile"
	BrokenImport = "import"
	Crash        = "crash"
	Timeout      = "timeout"
	Flood        = "flood"
	OutOfMemory  = "memory"
	Unavailable  = "unavailable" // the fault is the machine's, not the code's
	Cancelled    = "cancelled"
)

// A Problem is what kept a run from being an ordinary one.
type Problem struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
}

func (p *Problem) String() string {
	if p.File == "" {
		return p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// A Result is a test run, or the part of it so far.
type Result struct {
	Cases   []Case   `json:"cases"`
	Problem *Problem `json:"problem,omitempty"`
	// Output is what was printed outside any test.
	Output string `json:"output,omitempty"`
	Millis int64  `json:"millis"`
}

// Count counts the tests in one state.
func (r Result) Count(status string) int {
	count := 0
	for _, c := range r.Cases {
		if c.Status == status {
			count++
		}
	}
	return count
}

// Green is true only if tests ran and every one of them passed.
func (r Result) Green() bool {
	return r.Problem == nil && len(r.Cases) > 0 && r.Count(Passed) == len(r.Cases)
}

// DoesNotCompile is true of a run that ended at the compiler.
func (r Result) DoesNotCompile() bool { return r.Problem != nil && r.Problem.Kind == CompileError }

// Err gives an error for a run that says nothing about the code.
func (r Result) Err() error {
	if p := r.Problem; p != nil && (p.Kind == Unavailable || p.Kind == Cancelled) {
		return fmt.Errorf("the tests couldn't run: %s", p.Message)
	}
	return nil
}

// Failing names the tests that didn't pass.
func (r Result) Failing() []string {
	names := []string{}
	for _, c := range r.Cases {
		if c.Status != Passed {
			names = append(names, c.Name)
		}
	}
	return names
}

// Expecting holds the run to a list of tests: one that never reported has failed.
func (r Result) Expecting(expected []Case) Result {
	cases := make([]Case, len(expected))
	for i, want := range expected {
		want.Status, want.Message = Failed, NotRun
		if at := slices.IndexFunc(r.Cases, func(c Case) bool { return c.ID() == want.ID() }); at >= 0 && r.Cases[at].Status != Skipped {
			want = r.Cases[at]
		}
		cases[i] = want
	}
	// A failure outside the list, such as a group's own, still counts.
	for _, c := range r.Cases {
		if c.Status == Failed && !slices.ContainsFunc(cases, func(listed Case) bool { return listed.ID() == c.ID() }) && r.Problem == nil {
			r.Problem = &Problem{Kind: Crash, Message: c.ID() + ": " + c.Message, Detail: c.Detail, File: c.File, Line: c.Line}
		}
	}
	r.Cases = cases
	return r
}

func (r *Result) find(group, name string) *Case {
	at := slices.IndexFunc(r.Cases, func(c Case) bool { return c.Group == group && c.Name == name })
	if at < 0 {
		r.Cases = append(r.Cases, Case{Group: group, Name: name, Status: Running})
		at = len(r.Cases) - 1
	}
	return &r.Cases[at]
}

// stop ends a run early, and blames the test that was running.
func (r *Result) stop(kind, message string) {
	r.Problem = &Problem{Kind: kind, Message: message}
	for i := range slices.Backward(r.Cases) {
		if c := &r.Cases[i]; c.Status == Running {
			if r.Problem.Message == message {
				r.Problem.Message = fmt.Sprintf("%s, in the test %q", message, c.Name)
			}
			c.Status, c.Message = Failed, message
		}
	}
}
