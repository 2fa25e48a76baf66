package app_test

import (
	"os"
	"testing"

	"chiron/engine/app/apptest"
	"chiron/engine/drill"
	"chiron/engine/interview"
)

func TestADatabaseOfFormat1OpensWhole(t *testing.T) {
	data, err := os.ReadFile("../../testdata/formats/v1.db")
	f := apptest.New(t, map[string]string{"home/chiron.db": string(data)})
	f.Must(err)
	stats, err := f.Stats()
	if err != nil || stats.Drills.Solved != 1 || stats.Drills.GaveUp != 1 || len(stats.Interviews) != 1 {
		t.Fatalf("%+v, %v", stats, err)
	}
	results, _ := f.Store.Results()
	solved, err := f.Store.Session(results[0].Session)
	if standing := drill.StandingOf(solved); err != nil || !standing.Solved || standing.Rung != 0 || len(solved.State(f.Now()).Files["library.go"]) == 0 {
		t.Errorf("the drill's sitting is %+v, %v", standing, err)
	}
	ended, err := f.LastReported()
	if report, _ := interview.ReportOf(ended); err != nil || report.Verdict != "borderline" || len(ended.Plan.Exercise.Stages) != 3 || len(f.Status(ended).Messages) < 3 {
		t.Errorf("the interview's report is %+v, %v", report, err)
	}
	if objections, _ := f.Objections(results[0].Project); len(objections) != 1 {
		t.Errorf("the objections are %+v", objections)
	}
}
