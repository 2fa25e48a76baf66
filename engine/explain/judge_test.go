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
	subject    subject
	reading    reading
}

func (l labelled) isReal() bool { return l.Level >= DefaultPassingScore }

// with gives a fake for the same change.
func (l labelled) with(kind, text string) labelled {
	l.Kind, l.Text, l.Level, l.reading = kind, text, 1, l.subject.read(text)
	return l
}

func (l labelled) isFake() bool { return l.Level < 3 && l.Kind != "weak" }

// loaded keeps each folder's answers, since reading them is slow.
var loaded = map[string][]labelled{}

func loadAnswers(t *testing.T, folder string) (all []labelled) {
	if loaded[folder] != nil {
		return loaded[folder]
	}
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
		subject := change.subject()
		for _, answer := range answers {
			answer.change, answer.name, answer.subject, answer.reading = change, filepath.Base(path), subject, subject.read(answer.Text)
			all = append(all, answer)
		}
	}
	loaded[folder] = all
	return all
}

func TestTheLocalJudgeOnLabelledAnswers(t *testing.T) {
	// The held-out answers are never fitted to. A change that was made after reading their errors needs new ones.
	for _, folder := range []string{"tuning", "held-out"} {
		var sound, soundPassed, fakes, fakesPassed int
		missed := map[string]int{}
		for _, answer := range loadAnswers(t, folder) {
			j := answer.change.judgeLocally(answer.reading)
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
		if 100*soundPassed < 85*sound || 100*fakesPassed > 5*fakes || sound == 0 {
			t.Errorf("of the %s answers, 85%% of the real ones must pass, and at most 5%% of the fakes", folder)
		}
	}
}

func TestALargeChangeNeitherHidesAnAccountNorVouchesForAnother(t *testing.T) {
	answers := loadAnswers(t, "held-out")
	given, passed := map[bool]int{}, map[bool]int{}
	for _, answer := range enlarged(answers, 2) {
		given[answer.isReal()]++
		if score, _ := answer.reading.fault(fitted()); score == 0 {
			passed[answer.isReal()]++
		}
	}
	t.Logf("%d of %d real answers pass, and %d of %d that are about another change", passed[true], given[true], passed[false], given[false])
	if 4*passed[true] < 3*given[true] || 4*passed[false] > given[false] {
		t.Error("three in four of each must be judged right")
	}
}
