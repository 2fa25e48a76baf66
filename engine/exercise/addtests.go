package exercise

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// AddTests gives the files of a project that change when tests are added.
// Whatever the learner wrote in them stays.
func AddTests(project, tests Files) Files {
	changed := Files{}
	for _, name := range tests.Names() {
		existing, ok := project[name]
		switch {
		case !ok:
			changed[name] = tests[name]
		case path.Ext(name) == ".go":
			changed[name] = appendGo(existing, tests[name])
		default:
			changed[name] = appendTypeScript(existing, tests[name])
		}
		for line := range strings.Lines(tests[name]) {
			if group := testGroup.FindStringSubmatch(line); group != nil && group[1] != "" && project["package.json"] != "" {
				changed["package.json"] = addScript(project.With(changed)["package.json"], group[1])
			}
		}
	}
	return changed
}

// addScript anchors the filter, since "Base" alone also matches "parses Base64".
func addScript(manifest, group string) string {
	name := strings.NewReplacer("follow-up ", "fu", " ", "-").Replace(strings.ToLower(group))
	at := lastScript.FindStringIndex(manifest)
	if at == nil || strings.Contains(manifest, `"test:`+name+`"`) {
		return manifest
	}
	return fmt.Sprintf("%s,\n    \"test:%s\": \"vitest run -t \\\"^%s \\\"\"%s", manifest[:at[1]], name, group, manifest[at[1]:])
}

func appendBody(existing, body string) string {
	return strings.TrimRight(existing, "\n") + "\n\n" + strings.TrimLeft(body, "\n")
}

func appendGo(existing, addition string) string {
	header := goHeader.FindStringSubmatch(addition)
	if header == nil {
		return appendBody(existing, addition)
	}
	for _, quoted := range strings.Fields(header[1] + header[2]) {
		own := goHeader.FindStringSubmatchIndex(existing)
		switch {
		case own == nil || regexp.MustCompile(`(?m)^(import)?\s*`+regexp.QuoteMeta(quoted)).MatchString(existing):
		case own[2] >= 0:
			specs := append(strings.Split(strings.Trim(existing[own[2]:own[3]], "\n"), "\n"), "\t"+quoted)
			if !slices.Contains(specs, "") {
				slices.Sort(specs)
			}
			existing = existing[:own[2]] + "\n" + strings.Join(specs, "\n") + "\n" + existing[own[3]:]
		default:
			existing = existing[:own[1]] + "import " + quoted + "\n" + existing[own[1]:]
		}
	}
	return appendBody(existing, addition[len(header[0]):])
}

func appendTypeScript(existing, addition string) string {
	for _, wanted := range namedImport.FindAllStringSubmatch(addition, -1) {
		imported := strings.Join(regexp.MustCompile(`(?m)^import\s[^"']*`).FindAllString(existing, -1), " ")
		var missing []string
		for name := range strings.SplitSeq(wanted[1], ",") {
			words := strings.Fields(name)
			if len(words) > 0 && !regexp.MustCompile(`\b`+regexp.QuoteMeta(words[len(words)-1])+`\b`).MatchString(imported) {
				missing = append(missing, strings.Join(words, " "))
			}
		}
		if len(missing) > 0 {
			existing = addNames(existing, strings.Join(missing, ", "), wanted[2])
		}
	}
	return appendBody(existing, namedImport.ReplaceAllString(addition, ""))
}

func addNames(text, names, module string) string {
	end := 0
	for _, at := range namedImport.FindAllStringSubmatchIndex(text, -1) {
		if end = at[1]; text[at[4]:at[5]] == module {
			last := at[2] + len(strings.TrimRight(text[at[2]:at[3]], ", \n"))
			return text[:last] + ", " + names + text[last:]
		}
	}
	return fmt.Sprintf("%simport { %s } from %q;\n%s", text[:end], names, module, text[end:])
}
