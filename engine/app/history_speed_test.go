package app_test

import (
	"fmt"
	"testing"
	"time"

	"chiron/engine/app/apptest"
)

// BenchmarkOpenWithHistory opens the stats and Home in a fresh App, with a short and a long history in turn. It
// reports the time of each, and their ratio.
func BenchmarkOpenWithHistory(b *testing.B) {
	const eventsEach = 20
	sizes := []int{1_000, 100_000}
	var homes []*apptest.Fixture
	for _, events := range sizes {
		f, wanted := apptest.New(b, nil), events/eventsEach
		results := apptest.Invent(1, wanted, f.Now()) // a day has over two on average
		f.Remember(results[len(results)-wanted:], eventsEach)
		homes = append(homes, f)
	}
	stats := func(f *apptest.Fixture) {
		_, err := f.Stats()
		f.Must(err)
	}
	home := func(f *apptest.Fixture) {
		_, err := f.Active(b.Context())
		f.Must(err)
		_, err = f.Parked()
		f.Must(err)
		stats(f)
		_, err = f.Plan(b.Context())
		f.Must(err)
	}
	for _, screen := range []struct {
		name string
		read func(*apptest.Fixture)
	}{{"stats", stats}, {"home", home}} {
		b.Run(screen.name, func(b *testing.B) {
			took := make([]time.Duration, len(homes))
			for b.Loop() {
				for i, f := range homes {
					began := time.Now()
					screen.read(f.Restart())
					took[i] += time.Since(began)
				}
			}
			for i, events := range sizes {
				b.ReportMetric(took[i].Seconds()*1000/float64(b.N), fmt.Sprintf("ms/%d-events", events))
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "ratio")
		})
	}
}
