//go:build llama

package explain

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"chiron/engine/model"
	"chiron/engine/settings"
)

// startLlama gives the address of a llama-server that is ready, and ends it with the test.
func startLlama(t *testing.T) string {
	program, weights := os.Getenv("CHIRON_LLAMA_SERVER"), os.Getenv("CHIRON_LLAMA_GGUF")
	if program == "" || weights == "" {
		t.Fatal("set CHIRON_LLAMA_SERVER and CHIRON_LLAMA_GGUF; see docs/model.md")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	_ = listener.Close()
	host, port, _ := net.SplitHostPort(address)
	var log strings.Builder
	// Sampling is greedy, and the penalty keeps a tiny model from repeating itself until it is cut off.
	server := exec.CommandContext(t.Context(), program, "--model", weights, "--host", host, "--port", port, "--ctx-size", "4096", "--parallel", "1", "--threads", "1", "--temp", "0", "--repeat-penalty", "1.2")
	server.Stdout, server.Stderr = &log, &log
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = server.Wait()
		close(ended)
	}()
	t.Cleanup(func() { <-ended })
	for {
		select {
		case <-ended:
			t.Fatalf("llama-server has ended:\n%s", &log)
		case <-time.After(100 * time.Millisecond):
		}
		if health, err := http.Get("http://" + address + "/health"); err == nil && health.Body.Close() == nil && health.StatusCode == http.StatusOK {
			return "http://" + address
		}
	}
}

// It proves the protocol and the schema. A model this small is no judge, so its score isn't checked.
func TestARealLlamaServer(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "")
	m := model.New(settings.Model{Provider: settings.OpenAI, Name: "llama", BaseURL: startLlama(t) + "/v1", TimeoutSeconds: 500})
	if err := m.Ping(t.Context()); err != nil {
		t.Fatal(err)
	}
	change := changeAfter(t, `branch; printf 'mu.Lock()\ndefer mu.Unlock()\nitems[key] = value\n' > cache.go; commit`)
	gate := &Gate{Change: change, Artifact: Artifact{change.Repo, "llama"}, PassingScore: DefaultPassingScore, Cap: DefaultCap, Model: m}
	o, err := gate.Attempt(t.Context(), "Two writers could corrupt the map, so each now holds the mutex while it writes.", time.Now())
	if t.Logf("%s: %s %q", strings.Join(o.Lines(), "; "), o.Feedback, o.Questions); err != nil || o.Status != Pass && o.Status != Fail {
		t.Errorf("the reply wasn't a judgement: %v", err)
	}
}
