package coach

import (
	"fmt"
	"time"

	"chiron/engine/model"
	"chiron/engine/rules"
	"chiron/engine/runner"
)

// A Coach runs a learner's work. It keeps no state of its own.
type Coach struct {
	Library *rules.Library
	Tester  *runner.Tester
	Model   model.Asker
	// Work, if set, reads what the learner did between two moments. It is called only with their consent.
	Work func(since, until time.Time) Work
	// Progress, if set, is told what is being run.
	Progress func(string)
}

func (c Coach) report(format string, args ...any) {
	if c.Progress != nil {
		c.Progress(fmt.Sprintf(format, args...))
	}
}
