package storage

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// unknownTime makes a result count as old.
var unknownTime = time.Unix(0, 0)

// looseText is a JSON string, or a number as it was written.
type looseText string

func (t *looseText) UnmarshalJSON(data []byte) error {
	text := string(data)
	_ = json.Unmarshal(data, &text) // what isn't a string stays as it is
	*t = looseText(strings.TrimSpace(text))
	return nil
}

var (
	dateLayouts = []string{"2006-1-2", "2006/1/2", "2006.1.2", "2.1.2006", "Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2-Jan-2006", "20060102"}
	timeLayouts = []string{"", " 15:04:05Z07:00", " 15:04:05Z0700", " 15:04:05 Z07:00", " 15:04:05 Z0700", " 15:04:05Z07", " 15:04Z07:00", " 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM"}
	dateNoise   = regexp.MustCompile(`^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*|(\d)(?:ST|ND|RD|TH)\b|(\d)T(\d)|,`)
	namedUTC    = regexp.MustCompile(` ?(?:UTC|GMT)$`)
	slashedDate = regexp.MustCompile(`^(\d\d?)[/-](\d\d?)[/-](\d{4})`)
)

// parseTime reads a moment however it is spelled. Without a zone, it is local.
func parseTime(written string) (time.Time, error) {
	const lastYear = 9000 // JSON has no room for a fifth digit
	at, err := parseAnyTime(written)
	if err == nil && (at.Before(unknownTime) || at.Year() > lastYear) {
		return time.Time{}, fmt.Errorf("the year of %q can't be right", written)
	}
	return at, err
}

func parseAnyTime(written string) (time.Time, error) {
	if at, err := time.Parse(time.RFC3339, written); err == nil {
		return at, nil
	}
	const (
		earliestSeconds = 1e8
		earliestMillis  = 1e11
		latestMillis    = 1e14
	)
	if number, err := strconv.ParseFloat(written, 64); err == nil && number >= earliestSeconds && number < latestMillis {
		if number < earliestMillis {
			number *= 1000
		}
		return time.UnixMilli(int64(number)), nil
	}
	text := strings.Join(strings.Fields(dateNoise.ReplaceAllString(strings.ToUpper(strings.TrimSpace(written)), "$1$2 $3")), " ")
	text = namedUTC.ReplaceAllString(text, "Z")
	if found := slashedDate.FindStringSubmatch(text); found != nil {
		month, _ := strconv.Atoi(found[1])
		day, _ := strconv.Atoi(found[2])
		if month > 12 {
			month, day = day, month
		} else if day <= 12 && day != month {
			return time.Time{}, fmt.Errorf("the date %q could have the day or the month first; write it as YYYY-MM-DD", written)
		}
		text = fmt.Sprintf("%s-%d-%d%s", found[3], month, day, text[len(found[0]):])
	}
	for _, date := range dateLayouts {
		for _, clock := range timeLayouts {
			if at, err := time.ParseInLocation(date+clock, text, time.Local); err == nil {
				return at, nil
			}
		}
	}
	return time.Time{}, fmt.Errorf("%q can't be read as a date; write it as YYYY-MM-DD", written)
}
