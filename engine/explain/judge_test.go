package explain

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"chiron/engine/manifest"
)

type labelled struct {
	Kind, Text string
	Level      int
	change     *Change
	name       string
}

func (l labelled) isFake() bool { return l.Level < 3 && l.Kind != "weak" }

func loadAnswers(t *testing.T, folder string) (all []labelled) {
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.txtar"))
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		diff := string(archive.Files[0].Data)
		change := &Change{Diff: diff, Messages: string(archive.Files[1].Data), Hunks: rank(parseDiff(diff), past{})}
		var answers []labelled
		if err := manifest.Decode(path, archive.Files[2].Data, &answers); err != nil {
			t.Fatal(err)
		}
		for _, answer := range answers {
			answer.change, answer.name = change, filepath.Base(path)
			all = append(all, answer)
		}
	}
	return all
}

func TestTheLocalJudgeOnLabelledAnswers(t *testing.T) {
	// These are the figures of docs/explain.md, which a change must not fall below.
	for folder, documented := range map[string]struct{ sound, fakes int }{"tuning": {320, 15}, "held-out": {149, 14}} {
		var sound, soundPassed, fakes, fakesPassed int
		missed := map[string]int{}
		for _, answer := range loadAnswers(t, folder) {
			j := answer.change.judgeLocally(answer.Text)
			passed := map[bool]int{true: 1}[j.Score >= DefaultPassingScore]
			if answer.Level >= DefaultPassingScore {
				sound, soundPassed = sound+1, soundPassed+passed
			} else if answer.isFake() {
				fakes, fakesPassed = fakes+1, fakesPassed+passed
			}
			if (passed == 1) != (answer.Level >= DefaultPassingScore) {
				missed[answer.Kind]++
			}
			if j.Score > localTopScore || !strings.Contains(j.Feedback, localLimit) {
				t.Errorf("%s: %+v", answer.name, j)
			}
		}
		t.Logf("%s: %d of %d real answers pass, and %d of %d fakes; misjudged: %v", folder, soundPassed, sound, fakesPassed, fakes, missed)
		if soundPassed < documented.sound || fakesPassed > documented.fakes {
			t.Errorf("%s is judged worse than %+v", folder, documented)
		}
	}
}
