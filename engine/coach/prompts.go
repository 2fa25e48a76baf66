package coach

import (
	"bufio"
	"cmp"
	"container/heap"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"chiron/engine/model"
	"chiron/engine/words"
)

const (
	sampleSize     = 60
	poolSize       = 2000
	maxLineBytes   = 1 << 20
	maxPromptRunes = 400
	repeatSlots    = 1 << 18
)

// Sources are the places that hold a learner's real work. Finding them reads none.
type Sources struct {
	Histories []string
	// Skills is the folder of an assistant's skills, or "".
	Skills string
}

// FindSources looks in the assistants' usual folders.
func FindSources() Sources {
	home, _ := os.UserHomeDir() // without one, only the variables can name a place
	return SourcesIn(cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), filepath.Join(home, ".claude")), cmp.Or(os.Getenv("CODEX_HOME"), filepath.Join(home, ".codex")))
}

// SourcesIn lists those that exist in two assistants' folders.
func SourcesIn(claude, codex string) (s Sources) {
	for _, dir := range slices.Compact([]string{claude, codex}) {
		if info, err := os.Stat(filepath.Join(dir, "history.jsonl")); err == nil && info.Mode().IsRegular() {
			s.Histories = append(s.Histories, filepath.Join(dir, "history.jsonl"))
		}
	}
	if _, err := os.Stat(filepath.Join(claude, "skills")); err == nil {
		s.Skills = filepath.Join(claude, "skills")
	}
	return s
}

// A Saying is a prompt or the subject of a commit, with likely secrets masked.
type Saying struct {
	At   time.Time
	Text string
	rank uint64
}

// Work is a sample of what a learner wrote. It is never stored.
type Work struct {
	// Sample is spread over the whole period, oldest first.
	Sample  []Saying
	Commits []string
	Kept    int
	Dropped map[string]int
	// Skills are the names of an assistant's skills.
	Skills []string
}

// pool keeps the sayings with the lowest hashes: a fair sample of any number, in bounded memory.
type pool []Saying

func (p *pool) Len() int           { return len(*p) }
func (p *pool) Less(i, j int) bool { return (*p)[i].rank > (*p)[j].rank }
func (p *pool) Swap(i, j int)      { (*p)[i], (*p)[j] = (*p)[j], (*p)[i] }
func (p *pool) Push(x any)         { *p = append(*p, x.(Saying)) }
func (p *pool) Pop() any           { *p = (*p)[:len(*p)-1]; return nil }

var placeholder = regexp.MustCompile(`\[(?:Pasted text|Image) #\d+[^\]]*\]`)

// Read takes the prompts of a period. A history that can't be read is none.
func (s Sources) Read(since, until time.Time) Work {
	w, kept, seen := Work{Dropped: map[string]int{}}, &pool{}, make([]uint64, repeatSlots)
	for _, name := range s.Histories {
		eachLine(name, func(line []byte) {
			saying, noise := parsePrompt(line)
			slot := &seen[saying.rank%repeatSlots]
			switch {
			case noise != unreadable && (saying.At.Before(since) || saying.At.After(until)):
			case noise != "":
				w.Dropped[noise]++
			case *slot == saying.rank:
				w.Dropped["repeats"]++
			default:
				*slot, w.Kept = saying.rank, w.Kept+1
				if heap.Push(kept, saying); kept.Len() > poolSize {
					heap.Pop(kept)
				}
			}
		})
	}
	slices.SortFunc(*kept, func(a, b Saying) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.rank, b.rank)) })
	count := min(sampleSize, kept.Len())
	for i := range count {
		saying := (*kept)[i*kept.Len()/count]
		saying.Text = model.Mask(saying.Text)
		w.Sample = append(w.Sample, saying)
	}
	entries, _ := os.ReadDir(s.Skills) // there may be none
	for _, entry := range entries {
		if entry.Name()[0] != '.' {
			w.Skills = append(w.Skills, entry.Name())
		}
	}
	return w
}

// eachLine gives a line that is over the limit as one that doesn't parse.
func eachLine(name string, take func([]byte)) {
	file, err := os.Open(name)
	if err != nil {
		return
	}
	defer file.Close()
	reader := bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxLineBytes)
	for err == nil {
		var line []byte
		for line, err = reader.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull); {
			line = []byte("too long")
			_, err = reader.ReadSlice('\n')
		}
		if (err == nil || errors.Is(err, io.EOF)) && strings.TrimSpace(string(line[:min(len(line), 64)])) != "" {
			take(line)
		}
	}
}

const unreadable = "lines that don't parse"

func parsePrompt(line []byte) (s Saying, noise string) {
	var entry struct {
		Display, Text *string
		Timestamp, TS float64
	}
	if json.Unmarshal(line, &entry) != nil || entry.Display == nil && entry.Text == nil {
		return s, unreadable
	}
	written := strings.TrimSpace(*cmp.Or(entry.Display, entry.Text))
	fields := strings.Fields(placeholder.ReplaceAllString(written, " "))
	text := []rune(strings.Join(fields[:min(len(fields), maxPromptRunes)], " "))
	s = Saying{At: time.UnixMilli(int64(max(entry.Timestamp, 1000*entry.TS))), Text: string(text[:min(len(text), maxPromptRunes)])}
	s.rank = scramble(words.Seed(strings.ToLower(s.Text)))
	switch {
	case strings.HasPrefix(written, "/"):
		return s, "slash commands"
	case len(fields) < 2 && placeholder.MatchString(written):
		return s, "pastes and images"
	case len(fields) < 2:
		return s, "one-word replies"
	}
	return s, ""
}

// scramble spreads the hashes of texts that differ only at the end.
func scramble(hash uint64) uint64 {
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func (w Work) describe() string {
	text := fmt.Sprintf("Read: %d prompts, of which %d are sampled from first to last, and %d of your commits.", w.Kept, len(w.Sample), len(w.Commits))
	var dropped []string
	for _, noise := range sortedKeys(w.Dropped) {
		dropped = append(dropped, fmt.Sprintf("%s (%d)", noise, w.Dropped[noise]))
	}
	if len(dropped) > 0 {
		text += " Dropped as noise: " + strings.Join(dropped, ", ") + "."
	}
	return text
}

// texts are the sample and then the commits. Evidence is stored as an index into them.
func (w Work) texts() (texts []string) {
	for _, saying := range w.Sample {
		texts = append(texts, saying.Text)
	}
	for _, commit := range w.Commits[:min(len(w.Commits), sampleSize)] {
		texts = append(texts, model.Mask(commit))
	}
	return texts
}
