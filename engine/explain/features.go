package explain

import (
	"math"
	"regexp"
	"strings"
	"unicode"
)

// features are what is weighed of an answer. A name begins with its family.
type features map[string]float64

// The families of features.
const (
	// bearing is how much an answer has to do with the change.
	bearing = "bearing:"
	// manner is what kinds of words it is made of.
	manner = "manner:"
	// wording is its words, and its pairs of words with each content word replaced by its class.
	wording = "wording:"
)

// damped makes the first word of a kind count most.
func damped(count int) float64 { return math.Log1p(float64(count)) }

// share is scaled to vary about as much as a damped count, since one penalty holds all weights down.
func share(part, whole int) float64 { return 3 * float64(part) / float64(whole+1) }

// placeOf says where in the change a stem is found, the most telling place first.
func (s subject) placeOf(stem string) string {
	akin := english().akin[stem]
	switch {
	case s.changed[stem]:
		return "changed"
	case s.told[stem] && !s.around[stem]:
		return "told"
	case s.touched[stem]:
		return "touched"
	case s.known[stem]:
		return "around"
	case s.changed.hasAny(akin) || s.told.hasAny(akin):
		return "akin-to-changed"
	case s.known.hasAny(akin):
		return "akin-to-known"
	case len(akin) > 0:
		return "another-idea"
	}
	return "nowhere"
}

var codeName = regexp.MustCompile(`\b\w+[A-Z]\w{2,}\b|\b\w+_\w+\b`)

func (f features) addBearing(s subject, prose string) {
	l := english()
	said, found := stemSet{}.add(prose).where(l.carries), map[string]int{}
	for one := range said {
		found[s.placeOf(one)]++
	}
	for place, count := range found {
		f[bearing+place], f[bearing+"share-"+place] = damped(count), share(count, len(said))
	}
	told := s.told.where(func(one string) bool { return l.carries(one) && !l.vague[one] })
	// A name in code's spelling that the change doesn't hold is from somewhere else.
	strangers := 0
	for _, name := range codeName.FindAllString(prose, -1) {
		if !strings.Contains(s.text, strings.ToLower(name)) {
			strangers++
		}
	}
	for name, value := range map[string]float64{
		"said":            damped(len(said)),
		"known":           damped(len(said.where(func(one string) bool { return s.known[one] }))),
		"new":             damped(found["changed"] + found["told"] + (found["akin-to-changed"]+found["touched"])/2),
		"numbers":         damped(len(said.where(func(one string) bool { return s.known[one] && unicode.IsDigit(rune(one[0])) }))),
		"strangers":       damped(strangers),
		"size-of-changed": damped(len(s.changed)),
		"size-of-known":   damped(len(s.known)),
		"size-of-told":    damped(len(told)),
		"cover-changed":   share(found["changed"], len(s.changed)+2),
		"cover-told":      share(len(told.where(func(one string) bool { return said[one] })), len(told)),
		"told-unsaid":     damped(len(told.where(func(one string) bool { return !said[one] && !said.hasAny(l.akin[one]) }))),
	} {
		f[bearing+name] = value
	}
}

func (f features) addManner(r reading) {
	total := 0
	for _, stems := range r.stems {
		total += len(stems)
	}
	for class, stems := range r.stems {
		f[manner+string(class)], f[manner+"share-"+string(class)] = damped(len(stems)), share(len(stems), total)
	}
	f[manner+"own"] = damped(len(r.stems[plain]) + len(r.stems[novel]))
	f[manner+"links"], f[manner+"share-links"] = damped(r.links), share(r.links, total)
	f[manner+"pasted"] = 2 * r.pasted
	f[manner+"admissions"] = 3 * damped(len(admission.FindAllString(r.prose, -1)))
}

var wordOrMark = regexp.MustCompile(wordPart.String() + `|[.,;:!?()-]`)

func (f features) addWording(s subject, prose string) {
	seen, before := map[string]bool{}, "START"
	for _, token := range wordOrMark.FindAllString(prose, -1) {
		token = strings.ToLower(token)
		// The change's own words say what it is about, not how it is told.
		if class := s.classOf(stem(token)); class == "" {
			seen[token] = true
		} else {
			if class != named {
				seen[stem(token)] = true
			}
			token = string(class)
		}
		seen[before+"+"+token], before = true, token
	}
	// A longer answer has more of them, and shouldn't be surer by as much.
	value := 4 / math.Pow(float64(len(seen)), 0.25)
	for name := range seen {
		f[wording+name] = value
	}
}
