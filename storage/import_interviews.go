package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"chiron/engine/progress"
)

// slugOf spells "Needs Practice" as needs-practice.
func slugOf(text looseText) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return r == ' ' || r == '_' || r == '-' }), "-")
}

// numberIn reads "47,5 min" as 47.5, and gives 0 where there is no number: the entry counts without it.
func numberIn(text string) float64 {
	number, _ := strconv.ParseFloat(strings.Replace(leadingNumber.FindString(text), ",", ".", 1), 64)
	return number
}

func (p *parcel) readInterviews(data, list []byte) error {
	p.Format = ".history.json"
	var entries []json.RawMessage
	if json.Unmarshal(list, &entries) != nil {
		return errors.New("its completed isn't a list")
	}
	lineOf := lineFinder(data)
	for _, raw := range entries {
		var e struct {
			Category, ProblemID, Timestamp, Verdict, TotalMinutes looseText
			PhasesCompleted                                       any
		}
		line, shapeErr := lineOf(raw), json.Unmarshal(raw, &e)
		at, err := parseTime(string(e.Timestamp))
		switch {
		case isBlank(raw):
			continue
		case shapeErr != nil || e.ProblemID == "":
			p.skip(line, "it has no problemId")
			continue
		case err != nil:
			p.skip(line, "%v", err)
			continue
		}
		const aDay, mostPhases = 24 * 60, 100
		d := progress.Details{Category: slugOf(e.Category), Seconds: int(60 * min(numberIn(string(e.TotalMinutes)), aDay))}
		if phases, isList := e.PhasesCompleted.([]any); isList {
			d.Phases = len(phases)
		} else {
			d.Phases = int(min(numberIn(fmt.Sprint(e.PhasesCompleted)), mostPhases))
		}
		id := digest(fmt.Appendf(nil, "%s %s %d", p.Format, slugOf(e.ProblemID), at.Unix()))
		p.results = append(p.results, progress.Result{ID: id, At: at, Kind: progress.Interview, Subject: slugOf(e.ProblemID), Outcome: cmp.Or(slugOf(e.Verdict), "unknown"), Details: d})
	}
	return nil
}
