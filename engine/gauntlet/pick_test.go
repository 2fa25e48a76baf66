package gauntlet

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chiron/engine/exercise"
	"chiron/engine/progress"
	"chiron/packs"
)

var bank, _ = exercise.Load("packs", packs.FS)

func played(category string, score int) progress.Result {
	return progress.Result{Kind: progress.Gauntlet, Score: &score, Details: progress.Details{Category: category, Format: "standard"}}
}

func TestPicking(t *testing.T) {
	history := []progress.Result{played("debug", 90), played("recovery", 20), played("forensic", 55)}
	for wish, want := range map[Wish]string{
		{}: "statement-import", {Goal: "diagnosis"}: "depot-leases", {Goal: "speed"}: "empty-searches", {Class: "frontier", Lang: "ts"}: "missing-documents",
		{Category: "planning", Format: "marathon"}: "call-vault", {Category: "debug", Lang: "ts"}: "inspection-outbox",
		{Category: "cooking"}: "no category", {Category: "debug", Class: "light"}: "depot-leases (debug, cruiser", {ID: "renewal-dates", Lang: "ts"}: "only in go",
	} {
		if picked, _, err := Pick(bank, wish, history); err == nil && picked.ID != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, %v, not %s", wish, picked.Exercise, err, want)
		}
	}
}

func TestSecondariesShiftTheWeights(t *testing.T) {
	want := map[string]float64{Objective: 40 - 10.0/3, Process: 30 - 10.0/3, Strategy: 25 - 5.0/3, Integrity: 15 - 5.0/3}
	if diff := cmp.Diff(want, weights("debug", []string{"forensic", "judgement"}), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestTheBankCoversTheTaxonomy(t *testing.T) {
	entries := Entries(bank)
	for i, id := range categoryIDs() {
		if easy, hard := entries[2*i], entries[2*i+1]; easy.Category != id || hard.Category != id || easy.weight() > 1 || hard.weight() < 2 {
			t.Errorf("%s has %s and %s", id, easy.ID, hard.ID)
		}
	}
	for _, value := range slices.Concat(classIDs(), formatIDs()) {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Class == value || e.Format == value }) {
			t.Errorf("no challenge is %s", value)
		}
	}
}

func TestAChallengeOutsideTheTaxonomyIsRefused(t *testing.T) {
	for says, spoil := range map[string]func(*challenge){
		"never pairs":     func(c *challenge) { c.Secondaries = []string{"judgement", "adversarial"} },
		"format_reason":   func(c *challenge) { c.Format, c.Minutes, c.FormatReason = "sprint", 20, "" },
		"2 to 3 bugs":     func(c *challenge) { c.Class = "light" },
		"at most 0 secon": func(c *challenge) { c.Secondaries = []string{"forensic"} },
	} {
		entry, _, _ := Pick(bank, Wish{ID: "inspection-outbox"}, nil)
		c, _ := decode(new(*entry.Exercise))
		if spoil(c); !strings.Contains(strings.Join(c.faults(), "\n"), says) {
			t.Errorf("%q isn't in %v", says, c.faults())
		}
	}
}

func TestHealth(t *testing.T) {
	read := func(players map[string][]progress.Result, g gauge) string {
		v := Health(bank, players)[slices.IndexFunc(Health(bank, players), func(v Vital) bool { return v.Measure == g.measure })]
		if v.Value == nil {
			return v.Status
		}
		return fmt.Sprint(*v.Value, " ", v.Status)
	}
	players := map[string][]progress.Result{}
	for i := range 5 {
		players[fmt.Sprint(i)] = slices.Repeat([]progress.Result{played("debug", 40+10*i), played("forensic", 40+10*i)}, 3)
	}
	got := []string{read(nil, sizeGauge), read(nil, spreadGauge), read(players, spreadGauge), read(players, shareGauge), read(players, playersGauge), read(players, correlationGauge), read(players, formatGauge)}
	if diff := cmp.Diff([]string{"2 starter bank", littleData, "14.14 ok", "50 red flag", "2 ok", "1 red flag", littleData}, got); diff != "" {
		t.Error(diff)
	}
}
