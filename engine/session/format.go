package session

import (
	"fmt"
	"time"
)

// Clock shows a duration as minutes and seconds.
func Clock(d time.Duration) string {
	seconds := int(d.Abs() / time.Second)
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}

var symbols = map[string]string{Done: "●", Active: "▸", Pending: "○", Failed: "✗", Skipped: "–"}

// Symbol marks the state of a phase.
func Symbol(state string) string { return symbols[state] }

// Seconds is a duration as JSON holds it.
func Seconds(d time.Duration) int { return int(d / time.Second) }
