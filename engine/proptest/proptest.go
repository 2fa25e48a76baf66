// Package proptest runs the property tests of the other packages.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check, repeatable and quick unless the command line says otherwise.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "50", "rapid.nofailfile": "true"} {
		if given := flag.Lookup(name); given.Value.String() == given.DefValue {
			if err := given.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}
