package interview

import (
	"fmt"
	"strings"

	"chiron/engine/exercise"
	"chiron/engine/match"
	"chiron/engine/rules"
	"chiron/engine/source"
)

// A Probe ties remarks to a pattern in the candidate's code.
type Probe struct {
	Match *match.Matcher
	// Choice completes "You went with …".
	Choice      string
	Observation string
	Question    string
	Covers      []string
	// Example is code that matches, for a probe that no solution in the bank does.
	Example string
}

// A sighting is a probe's match on lines that the candidate wrote.
type sighting struct {
	probe       *Probe
	file        string
	first, last int
	env         *match.Env
}

func (s sighting) say(text string) string { return strings.TrimSpace(s.env.Expand(text)) }

func (s sighting) choice() string { return strings.TrimSuffix(s.say(s.probe.Choice), ".") }

func (s sighting) place() string { return place(s.file, s.first, s.last) }

func place(file string, first, last int) string {
	if first == last {
		return fmt.Sprintf("%s:%d", file, first)
	}
	return fmt.Sprintf("%s:%d-%d", file, first, last)
}

// sight lists, in the probes' order, those that match lines of files that before lacks.
func sight(library *rules.Library, probes []*Probe, before, files exercise.Files) []sighting {
	var sightings []sighting
	written := writtenSources(library, before, files)
	for _, probe := range probes {
		if found := firstSighting(probe, written); found != nil {
			sightings = append(sightings, *found)
		}
	}
	return sightings
}

func firstSighting(probe *Probe, written []writtenSource) *sighting {
	for _, w := range written {
		for _, found := range w.Find(probe.Match, nil) {
			// A long match counts by its first lines, not by a change somewhere inside.
			const head = 3
			for line := found.Node.Line(); line <= min(found.Node.EndLine(), found.Node.Line()+head); line++ {
				if w.lines[line] {
					return &sighting{probe, w.Path, line, max(line, min(found.Node.EndLine(), line+head)), found.Env}
				}
			}
		}
	}
	return nil
}

// A writtenSource is a source file and the lines of it that are the candidate's.
type writtenSource struct {
	*match.Source
	lines map[int]bool
}

func writtenSources(library *rules.Library, before, files exercise.Files) []writtenSource {
	var written []writtenSource
	for _, src := range library.ParseAll(files.Sources()) {
		earlier := earlierVersion(src.Path, before, files)
		written = append(written, writtenSource{src, source.WrittenLines(earlier, src.Tree.Text)})
	}
	return written
}

// earlierVersion follows a file that was renamed.
func earlierVersion(name string, before, files exercise.Files) string {
	if text, ok := before[name]; ok {
		return text
	}
	for _, old := range before.Sources().Names() {
		if _, kept := files[old]; !kept {
			return before[old]
		}
	}
	return ""
}
