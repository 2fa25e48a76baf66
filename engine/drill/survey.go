package drill

import (
	"context"
	"fmt"

	"chiron/engine/rules"
	"chiron/engine/runner"
	"chiron/engine/source"
)

// A Rehearsal is how a rule's own rewrite fares on a real file.
type Rehearsal struct {
	Mechanical bool   `json:"mechanical"`
	Diff       string `json:"diff"`
	// Problem is why the rewrite wouldn't be solved, or "".
	Problem  string `json:"problem"`
	Compiled bool   `json:"compiled"`
}

// Rehearse grades a finding's rewrite, for the author of its rule.
func Rehearse(ctx context.Context, f rules.Finding, compile bool) Rehearsal {
	text, ok := f.Rewrite()
	if !ok {
		return Rehearsal{}
	}
	original := f.Source.Tree.Text
	r := Rehearsal{Mechanical: true, Diff: source.Unified("file", original, text)}
	switch in := inspect(f, []*rules.Rule{f.Rule}, text); {
	case len(in.faults) > 0:
		r.Problem = fmt.Sprintf("line %d: %s", in.faults[0].line, in.faults[0].reason)
	case len(in.doubts) > 0:
		r.Problem = fmt.Sprintf("line %d: %s", in.doubts[0].line, in.doubts[0].reason)
	case in.form == nil:
		r.Problem = "it is in no accepted form"
	}
	compilers := runner.Compilers(f.Source.Lang.ID, f.Source.Path, false)
	if !compile || len(compilers) == 0 {
		return r
	}
	if baseline, err := compilers[0].Check(ctx, original); err != nil || len(baseline) > 0 {
		return r
	}
	errs, err := compilers[0].Check(ctx, text)
	if r.Compiled = err == nil; len(errs) > 0 {
		r.Problem = fmt.Sprintf("it doesn't compile: line %d: %s", errs[0].Line, errs[0].Message)
	}
	return r
}
