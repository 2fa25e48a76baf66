package words

// Either picks one of two wordings.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// If gives a part of a text that is only sometimes there.
func If(condition bool, text string) string { return Either(condition, text, "") }
