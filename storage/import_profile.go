package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

func (p *parcel) readProfile(data []byte) error {
	p.Format = profileName
	read, lineOf := parseProfile(data), lineFinder(data)
	if version := read.version(); version > profileVersion {
		return fmt.Errorf("it is a %s of a newer format (%g)", profileName, version)
	} else if !read.hasList {
		return errors.New("its entries aren't a list")
	}
	for i, r := range read.results() {
		switch line := lineOf(read.entries[i]); {
		case isBlank(read.entries[i]):
		case r.ID == "":
			p.skip(line, "it has no tag, or its kind is none of drill_solved, drill_attempted and drill_gaveup")
		case r.At.Equal(unknownTime):
			var entry profileEntry
			_ = json.Unmarshal(read.entries[i], &entry) // only the time is wanted
			_, err := parseTime(string(entry.Time))
			p.skip(line, "%v", err)
		default:
			p.results = append(p.results, r)
		}
	}
	return nil
}

func isBlank(entry json.RawMessage) bool {
	return len(bytes.Trim(entry, "{} \t\n")) == 0 || string(entry) == "null"
}
