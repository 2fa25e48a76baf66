package words

import (
	"fmt"
	"strings"
)

// Either picks one of two wordings.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// If gives a part of a text that is only sometimes there.
func If(condition bool, text string) string { return Either(condition, text, "") }

// Count gives "1 test" or "3 tests".
func Count(n int, noun string) string { return fmt.Sprint(n, " ", noun, If(n != 1, "s")) }

// OneLine turns each run of white space into one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
