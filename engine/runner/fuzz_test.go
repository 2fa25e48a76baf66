package runner

import (
	"strings"
	"testing"
)

func FuzzRunnerOutput(f *testing.F) {
	f.Add(`{"Action":"start"}`+"\n"+`{"Action":"run","Test":"TestA/b_c"}`+"\n"+`{"Action":"output","Test":"TestA/b_c","Output":"    a_test.go:7: got 1\n"}`+"\n"+`{"Action":"fail","Test":"TestA/b_c"}`+"\n"+`{"Action":"fail","Test":"TestA"}`, "")
	f.Add(`{"Action":"build-output","Output":"./a.go:3:1: undefined: x\n"}`, "go: bad go.mod")
	f.Add(`{"Action":"run","Test":"TestA"}`+"\n"+`{"Action":"output","Test":"TestA","Output":"panic: boom [recovered]\n\t/tmp/a.go:9 +0x1\n"}`, "")
	f.Add(`{"type":"start","case":{"name":"a"}}`+"\n"+`{"type":"output","case":{"name":"a"},"text":"x"}`+"\n"+`{"type":"done","cases":[{"name":"a","status":"passed"}]}`, "")
	f.Fuzz(func(t *testing.T, stdout, stderr string) {
		var fromGo, fromVitest reading
		reader := goReader{dir: "/tmp"}
		for line := range strings.Lines(stdout) {
			reader.read(&fromGo, []byte(line))
			readVitest(&fromVitest, []byte(line))
		}
		reader.finish(&fromGo, stderr)
		if unheard := []Case{{Name: stdout + " never reported"}}; fromGo.Expecting(unheard).Green() || fromVitest.Expecting(unheard).Green() {
			t.Error("a test that never reported has passed")
		}
	})
}
