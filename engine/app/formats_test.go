package app_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/drill"
)

func TestADatabaseOfFormat1OpensWhole(t *testing.T) {
	data, err := os.ReadFile("../../testdata/formats/v1.db")
	f := apptest.New(t, map[string]string{"home/chiron.db": string(data)})
	f.Must(err)
	stats, err := f.Stats()
	if err != nil || stats.Drills.Solved != 1 || stats.Drills.GaveUp != 1 || !stats.Skills.Skill("iteration").Held() {
		t.Fatalf("%+v, %v", stats, err)
	}
	var ends []string
	for _, r := range stats.Results {
		s, err := f.Store.Session(r.Session)
		f.Must(err)
		report, _ := app.ReportOf(s)
		if ends = append(ends, strings.TrimSpace(r.Kind+" "+report.Verdict)); len(s.Replay().Frames) < 2 {
			t.Errorf("the %s has no replay", r.Kind)
		}
	}
	const want = "drill, drill, explain FAIL, interview borderline, kata demonstrated, checkup done, kata practised, exam practised, gauntlet 0 of 100"
	if got := strings.Join(ends, ", "); got != want {
		t.Errorf("the sessions are %s", got)
	}
	solved, _ := f.Store.Session(stats.Results[0].Session)
	if standing := drill.StandingOf(solved); !standing.Solved || standing.Rung != 0 || len(solved.State(f.Now()).Files["library.go"]) == 0 {
		t.Errorf("the drill's sitting is %+v", standing)
	}
	active, _ := f.Store.Active()
	sessions, _ := f.Store.Sessions()
	objections, _ := f.Objections(stats.Results[0].Project)
	if got := fmt.Sprint(f.Status(active).Phase, " ", sessions[len(sessions)-2].Kind, " ", sessions[len(sessions)-2].Parked, " ", len(objections)); got != "solve hunt true 1" {
		t.Errorf("what was unfinished is %s", got)
	}
}
