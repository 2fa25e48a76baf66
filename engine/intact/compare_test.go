package intact_test

import (
	"strings"
	"testing"

	"chiron/engine/intact"
	"chiron/engine/rules"
	"chiron/packs"
)

// With no change allowed, only a restructuring that keeps the work loses nothing.
func TestWhatCountsAsTheSameWork(t *testing.T) {
	library, err := rules.Load(rules.Root{FS: packs.FS})
	if err != nil {
		t.Fatal(err)
	}
	const js = "function f(a, b) {\n%s\n}\n"
	wrappers := map[string]string{"js": js, "py": "def f(a, b):\n%s\n", "go": "package p\nfunc f(a, b int) error {\n%s\n}\n"}
	for name, c := range map[string]struct{ lang, before, after, lost string }{
		"De Morgan":               {"js", "if (a > 1 && !b) { go(); }", "if (a <= 1 || b) { return; }\ngo();", ""},
		"branches turned round":   {"js", "if (a !== b) { x(); } else { y(); }", "if (a === b) { y(); } else { x(); }", ""},
		"other quotes":            {"js", "log('hi', [a, b,])", `log("hi", [a, b]);`, ""},
		"a named value":           {"js", "send(a * 2);", "const twice = a * 2;\nsend(twice);", ""},
		"a name used outside too": {"py", "    return load(a)\ndata = 1", "    data = load(a)\n    return data\ndata = 1", ""},
		"a nil check":             {"js", "a.close();", "if (a === null) { return; }\na.close();", ""},
		"strings realigned":       {"py", "    log('a'\n        'b')", "    log('a' 'b')", ""},
		"elif flattened":          {"py", "    if a:\n        return 1\n    elif b:\n        return 2\n    else:\n        return 3", "    if a:\n        return 1\n    if b:\n        return 2\n    return 3", ""},
		"an initializer":          {"go", "err := run()\nif err != nil { return err }\nreturn nil", "if err := run(); err != nil { return err }\nreturn nil", ""},
		"branches swapped":        {"js", "if (a) { x(); } else { y(); }", "if (a) { y(); } else { x(); }", "opposite case"},
		"a boundary moved":        {"js", "if (a < b) { x(); }", "if (a <= b) { x(); }", "no longer depends"},
		"out of its loop":         {"js", "for (const x of a) { use(b); }", "for (const x of a) {}\nuse(b);", "no longer depends"},
		"reordered":               {"js", "open();\nwrite();", "write();\nopen();", "now runs before"},
		"a false flag":            {"js", "work();", "const on = false;\nif (on) { work(); }", "never reached"},
		"an impossible length":    {"py", "    work(a)", "    if len(a) < 0:\n        work(a)", "never reached"},
		"a helper never called":   {"js", "work();", "const later = () => { work(); };", "never reached"},
		"into another case":       {"go", "switch a { case 1: x()\ncase 2: }\nreturn nil", "switch a { case 1:\ncase 2: x() }\nreturn nil", "no longer depends"},
	} {
		lang := library.Language(c.lang)
		before, _ := lang.Parse("f", strings.Replace(wrappers[c.lang], "%s", c.before, 1))
		after, _ := lang.Parse("f", strings.Replace(wrappers[c.lang], "%s", c.after, 1))
		after.Aliases = intact.Aliases(before, after)
		losses := intact.Compare(before, after, intact.Change{Site: before.Tree.Root})
		if (len(losses) == 0) != (c.lost == "") || len(losses) > 0 && !strings.Contains(losses[0].Reason, c.lost) {
			t.Errorf("%s: %v", name, losses)
		}
	}
}
