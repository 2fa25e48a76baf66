package coach

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestALongHistoryIsSampledInBoundedMemory(t *testing.T) {
	dir := t.TempDir()
	file, _ := os.Create(filepath.Join(dir, "history.jsonl"))
	out := bufio.NewWriter(file)
	fmt.Fprintf(out, "\ufeff{\"display\": %q}\n", strings.Repeat("long ", maxLineBytes))
	for i := range 100_000 {
		switch i % 10 {
		case 0:
			fmt.Fprintln(out, `{"display": "cut of`)
		case 1:
			fmt.Fprintf(out, `{"display": "[Pasted text #1 +21 lines]", "timestamp": %d}`+"\r\n", 1000*i)
		case 2:
			fmt.Fprintf(out, `{"text": "run the tests", "ts": %d}`+"\n", i)
		default:
			fmt.Fprintf(out, `{"display": "use password=\"hunter%d\" %s", "timestamp": %d}`+"\n", i, strings.Repeat("and so on ", 30), 1000*i)
		}
	}
	if err := out.Flush(); err != nil || file.Close() != nil {
		t.Fatal(err)
	}

	// The live heap is sampled while the file, of 33 MB, is read.
	peak, done := make(chan uint64), make(chan struct{})
	live := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	before := live()
	go func() {
		for most := before; ; most = max(most, live()) {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}()
	w := SourcesIn(dir, filepath.Join(dir, "missing")).Read(time.Time{}, time.Unix(1e6, 0))
	close(done)
	if grown := <-peak - before; grown > 16<<20 {
		t.Errorf("the heap grew by %d MB", grown>>20)
	}
	if diff := cmp.Diff(map[string]int{unreadable: 10_001, "pastes and images": 10_000, "repeats": 9_999}, w.Dropped); diff != "" || w.Kept != 70_001 {
		t.Errorf("%d were kept; %s", w.Kept, diff)
	}
	thirds := [3]int{}
	for _, saying := range w.Sample {
		if thirds[saying.At.Unix()*3/100_000]++; strings.Contains(saying.Text, "hunter") {
			t.Fatalf("a secret is in %q", saying.Text)
		}
	}
	if len(w.Sample) != sampleSize || min(thirds[0], thirds[1], thirds[2]) < 17 {
		t.Errorf("the sample is spread as %v", thirds)
	}
}

func TestAMissingHistoryIsNoError(t *testing.T) {
	if s := SourcesIn(t.TempDir(), "/no/such/folder"); len(s.Histories) > 0 || s.Read(time.Time{}, time.Now()).Kept > 0 {
		t.Errorf("%+v", s)
	}
}
