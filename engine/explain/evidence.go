package explain

import (
	"encoding/json"
	"fmt"
	"slices"

	"chiron/engine/words"
)

// ParseEvidence checks a pipeline's account of its work, and gives it as Markdown.
func ParseEvidence(text string) (string, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &parts); err != nil {
		return "", fmt.Errorf("it isn't a JSON object: %w", err)
	}
	for _, name := range []string{"inventory", "completions", "diff", "quality_gate"} {
		if slices.Contains([]string{"", "null", `""`}, string(parts[name])) {
			return "", fmt.Errorf("its %s is missing; it needs inventory, completions, diff and quality_gate", name)
		}
	}
	var rows []struct {
		Target, Backend string
		Verified        bool
	}
	if err := json.Unmarshal(parts["completions"], &rows); err != nil {
		return "", fmt.Errorf("its completions aren't a list of target, backend and verified (true or false): %w", err)
	}
	shown := "- inventory: " + oneLine(parts["inventory"]) + "\n"
	for i, row := range rows {
		if row.Target == "" || row.Backend == "" {
			return "", fmt.Errorf("completion %d lacks its target or backend", i+1)
		} else if !row.Verified {
			return "", fmt.Errorf("the completion of %s by %s isn't verified; verify it, and then explain", row.Target, row.Backend)
		}
		shown += fmt.Sprintf("- verified: %s, by %s\n", row.Target, row.Backend)
	}
	return shown + "- diff: " + oneLine(parts["diff"]) + "\n- quality gate: " + oneLine(parts["quality_gate"]), nil
}

func oneLine(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // what isn't a string is shown as JSON
	return fmt.Sprintf("%.400s", words.OneLine(text))
}
