package explain

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

func TestDump(t *testing.T) {
	if os.Getenv("DUMP") == "" {
		return
	}
	all := loadAnswers(t, "tuning")
	slices.SortStableFunc(all, func(a, b labelled) int {
		if a.Kind < b.Kind {
			return -1
		} else if a.Kind > b.Kind {
			return 1
		}
		return 0
	})
	for _, a := range all {
		r, j := a.change.subject().read(a.Text), a.change.judgeLocally(a.Text)
		mark := " "
		if (j.Score >= 3) != (a.Level >= 3) {
			mark = "X"
		}
		n, p, o, v, na := len(r.named), len(r.plain), len(r.own), len(r.vague), len(r.narrating)
		all := float64(n + p + o + v + na)
		if mark == "X" || os.Getenv("DUMP") == "2" {
			fmt.Printf("%s %-12s %.9s n%2d p%d o%2d v%2d na%2d gr%.2f own%.2f vg%.2f L%d id%.2f gl%.2f %.14s\n", mark, a.Kind, a.name, n, p, o, v, na, (float64(n)+float64(p)/2)/float64(n+p+o), float64(o+p)/all, float64(v)/all, linksIn(r.prose), r.names, r.glue, j.Feedback)
		}
	}
}
