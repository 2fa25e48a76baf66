package app_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chiron/engine/app"
	"chiron/engine/app/apptest"
	"chiron/engine/runner"
)

// A specimen is one flawed function in a file.
type specimen struct {
	file, tag, name string
	// around has %s for the function, and filler %d for a number.
	around, function, filler string
	// badStatement parses, and only a compiler refuses it. It goes after anchor.
	anchor, badStatement string
	// newer is valid code that the grammar doesn't know.
	newer string
}

var specimens = []specimen{
	{
		file: "a.go", tag: "go:errors-is-instead-of-equality", name: "absent", around: "package a\n\nimport \"os\"\n\n%s",
		function: "func absent(err error) bool {\n\treturn err == os.ErrNotExist\n}\n", filler: "\nfunc step%d(n int) int {\n\treturn n + 1\n}\n",
		anchor: "bool {\n", badStatement: "\tnowhere()\n", newer: "\nvar three = new(1 + 2)\n",
	},
	{
		file: "a.py", tag: "py:mutable-default-arg", name: "collect", around: "\"\"\"Lists.\"\"\"\n\n\n%s",
		function: "def collect(item, into=[]):\n    into.append(item)\n    return into\n", filler: "\n\ndef step%d(n):\n    return n + 1\n",
		anchor: "):\n", badStatement: "    nonlocal nowhere\n",
	},
	{
		file: "a.js", tag: "js:var-in-new-code", name: "fee", around: "\"use strict\";\n\n%s",
		function: "function fee(order) {\n  var total = order.net * 2;\n  return total;\n}\n", filler: "\nfunction step%d(n) {\n  return n + 1;\n}\n",
		anchor: "(order) {\n", badStatement: "  let order;\n",
	},
	{
		file: "a.ts", tag: "js:var-in-new-code", name: "fee", around: "export type Net = number;\n\n%s",
		function: "export function fee(net: Net): number {\n  var total = net * 2;\n  return total;\n}\n", filler: "\nfunction step%d(n: number): number {\n  return n + 1;\n}\n",
		anchor: "number {\n", badStatement: "  net.nowhere();\n", newer: "\nexport interface Source<out T> { get(): T }\n",
	},
	{
		file: "a.rs", tag: "rust:string-vs-str", name: "width", around: "pub const LIMIT: usize = 3;\n\n%s",
		function: "fn width(text: &String) -> usize {\n    text.len()\n}\n", filler: "\npub fn step%d(n: u32) -> u32 {\n    n + 1\n}\n",
		anchor: "usize {\n", badStatement: "    nowhere();\n", newer: "\npub fn later() {\n    let _job = async || 1;\n}\n",
	},
	{
		file: "Roles.java", tag: "java:string-equals-equals", name: "Roles.isAdmin", around: "public class Roles {\n%s}\n",
		function: "    boolean isAdmin(String role) {\n        return role == \"admin\";\n    }\n", filler: "\n    int step%d(int n) {\n        return n + 1;\n    }\n",
		anchor: "role) {\n", badStatement: "        nowhere();\n",
	},
	{
		file: "Store.cs", tag: "csharp:throw-ex", name: "Store.Save", around: "using System;\n\nclass Store\n{\n%s}\n",
		function: "    void Save()\n    {\n        try { Write(); }\n        catch (Exception ex)\n        {\n            Log(ex);\n            throw ex;\n        }\n    }\n",
		filler:   "\n    int Step%d(int n) {\n        return n + 1;\n    }\n", newer: "\n    int[] none = [];\n",
	},
	{
		file: "a.kt", tag: "kotlin:val-by-default", name: "fee", around: "const val RATE = 2\n\n%s",
		function: "fun fee(net: Int): Int {\n    var total = net * RATE\n    println(total)\n    return total\n}\n", filler: "\nfun step%d(n: Int): Int {\n    return n + 1\n}\n",
		newer: "\nfun indexes(n: Int) = 0..<n\n",
	},
	{
		file: "a.swift", tag: "swift:force-try", name: "load", around: "import Foundation\n\n%s",
		function: "func load(url: URL) throws -> Data {\n    let data = try! Data(contentsOf: url)\n    return data\n}\n", filler: "\nfunc step%d(n: Int) -> Int {\n    return n + 1\n}\n",
		newer: "\nfunc parse() throws(ParseError) -> Int {\n    return 1\n}\n",
	},
}

func (s specimen) text(more string) string { return fmt.Sprintf(s.around, s.function+more) }

func TestEveryLanguageIsDrilledAndGraded(t *testing.T) {
	if err := runner.InstallNodeModules(t.Context(), func(string) {}); err != nil {
		t.Fatal(err)
	}
	for _, s := range specimens {
		t.Run(s.file, func(t *testing.T) {
			f := apptest.New(t, map[string]string{s.file: s.text(fmt.Sprintf(s.filler, 1))})
			if tags, offer := offered(t, f, s.file+":"+s.name, app.Wish{}); !strings.Contains(tags, s.tag) || offer.Drills[0].Function != s.name {
				t.Fatalf("the function is offered %q", tags)
			}
			p := practise(f, app.Spot{Path: s.file, Tag: s.tag})
			p.Silent = true
			fixed := p.Fix().Source
			head, _, _ := strings.Cut(s.around, "%s")
			function, _, _ := strings.Cut(fixed[strings.LastIndex(head, "\n")+1:], fmt.Sprintf(s.filler, 1))
			if s.file == "a.go" {
				function = regexp.MustCompile(`(?s)func .*`).FindString(function)
			}
			g := submit(t, p, function)
			if g.Outcome != "solved" || *g.Score != 10 || strings.Contains(g.Feedback, "Only syntax and structure") == slices.Contains(g.Checked, "compile") {
				t.Errorf("the fixed function alone: %s, having checked %v\n%s", g.Feedback, g.Checked, g.Attempt)
			}
			if s.badStatement != "" && slices.Contains(g.Checked, "compile") {
				if g := submit(t, p, edit(t, fixed, s.anchor, s.anchor+s.badStatement)); g.Passes || !strings.Contains(g.Feedback, "compile: ") {
					t.Errorf("with a compile error: %s", g.Feedback)
				}
			} else if s.badStatement != "" {
				t.Logf("%s examples weren't compiled: %+v", s.file, g.Checks)
			}
			if g := submit(t, p, edit(t, fixed, "n + 1", "n + ")); g.Passes {
				t.Errorf("with a syntax error: %s", g.Feedback)
			}
			if s.newer == "" {
				return
			}
			filler := fmt.Sprintf(s.filler, 1)
			if g := submit(t, p, edit(t, fixed, filler, filler+s.newer)); !g.Passes {
				t.Errorf("with newer syntax added: %s", g.Feedback)
			}
			f.Write(s.file, fmt.Sprintf(s.around, s.newer+"\n"+s.function))
			if tags, _ := offered(t, f, s.file, app.Wish{}); !strings.Contains(tags, s.tag) {
				t.Errorf("newer syntax above the function leaves %q", tags)
			}
		})
	}
}

func TestTheFallbackWorksInEveryLanguage(t *testing.T) {
	for file, code := range map[string]string{
		"a.go":    "package a\nfunc f(a, b, c, d, e, g, h int) {\n\t// call run\n\trun(a)\n}\n",
		"a.py":    "def _f(a, b, c, d, e, g, h):\n    # call run\n    run(a)\n",
		"a.js":    "function f(a, b, c, d, e, g, h) {\n  // call run\n  run(a);\n}\n",
		"a.ts":    "function f(a: A, b: A, c: A, d: A, e: A, g: A, h: A): void {\n  // call run\n  run(a);\n}\n",
		"a.rs":    "fn f(a: A, b: A, c: A, d: A, e: A, g: A, h: A) {\n    // call run\n    run(a);\n}\n",
		"A.java":  "class A {\n  void f(A a, A b, A c, A d, A e, A g, A h) {\n    // call run\n    run(a);\n  }\n}\n",
		"A.cs":    "class A {\n  void F(A a, A b, A c, A d, A e, A g, A h) {\n    // call run\n    Run(a);\n  }\n}\n",
		"a.kt":    "fun f(a: A, b: A, c: A, d: A, e: A, g: A, h: A) {\n    // call run\n    run(a)\n}\n",
		"a.swift": "func f(a: A, b: A, c: A, d: A, e: A, g: A, h: A) {\n    // call run\n    run(a)\n}\n",
	} {
		if tags, offer := offered(t, apptest.New(t, map[string]string{file: code}), file, app.Wish{}); tags != "general:long-parameters general:tell" || !offer.Fallback {
			t.Errorf("%s: %q", file, tags)
		}
	}
}

func TestAScanSaysWhyItSkipsAFile(t *testing.T) {
	f := apptest.New(t, map[string]string{
		"binary.py": "\x7fELF\x00\x00\x01", "huge.py": strings.Repeat("x = 1\n", 1<<20), "line.py": "x = 1\n#" + strings.Repeat("x", 100_001),
		"bundle.js": strings.Repeat("var a=1;", 500), "deep.py": "x = " + strings.Repeat("[\n", 1100) + strings.Repeat("]\n", 1100), "fine.py": "x = 1\n",
	})
	report, err := f.Scan(t.Context(), []string{"."}, nil)
	f.Must(err)
	got := fmt.Sprint(report.Skipped)
	for _, want := range []string{"binary.py binary file", "bundle.js minified file", "deep.py syntax nested over 1,000", "huge.py over the limit of 5 MB", "line.py a line is over"} {
		if !strings.Contains(got, want) || report.Files != 1 {
			t.Errorf("%q isn't in %s, or %d files were scanned", want, got, report.Files)
		}
	}
}

// BenchmarkFirstDrill times a new App, with nothing loaded, up to the offer on a 1,000-line file.
func BenchmarkFirstDrill(b *testing.B) {
	for _, s := range specimens {
		b.Run(s.file, func(b *testing.B) {
			var filler strings.Builder
			for i := range 250 {
				fmt.Fprintf(&filler, s.filler, i)
			}
			f := apptest.New(b, map[string]string{s.file: s.text(filler.String())})
			for b.Loop() {
				a, err := app.New(f.Config)
				f.Must(err)
				if offer, err := a.Offer(b.Context(), app.FileTarget(f.Abs(s.file)), app.Wish{}); err != nil || len(offer.Drills) == 0 {
					b.Fatalf("no drill: %v", err)
				}
			}
		})
	}
}

func TestACachedScanIsTheSameUntilAFileOrItsLanguageChanges(t *testing.T) {
	const loop = "package a\n\nfunc f(all []int) {\n\tfor _, i := range all {\n\t\tgo func() { println(i) }()\n\t}\n}\n"
	f := apptest.New(t, map[string]string{"go.mod": "module a\n\ngo 1.21\n", "a.go": loop})
	found := func(tags ...string) int {
		report, err := f.Restart().Scan(t.Context(), []string{"."}, tags)
		f.Must(err)
		return len(report.Findings)
	}
	counts := []int{found(), found(), found("go:defer-in-loop")}
	f.Write("a.go", strings.Replace(loop, "go func", "   func", 1)) // the same size, and the same time
	counts = append(counts, found())
	f.Write("a.go", loop)
	counts = append(counts, found())
	f.Write("go.mod", "module a\n\ngo 1.22\n")
	if counts = append(counts, found()); !slices.Equal(counts, []int{1, 1, 0, 0, 1, 0}) {
		t.Errorf("the counts of findings are %v", counts)
	}
}
