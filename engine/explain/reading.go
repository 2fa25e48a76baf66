package explain

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A subject is the words that a change is made of.
type subject struct {
	// anywhere are all of them, known those that count as its own, and told those of the commit messages and the intent.
	anywhere, known, told stemSet
	// touched stand in lines that were added or removed, and around in the paths and the lines of context.
	touched, around stemSet
	// changed stand only in what was added, or only in what was removed.
	changed stemSet
	// akin are plain words for the same ideas.
	akin stemSet
	// phrases are the runs of words in the diff and in what is told.
	phrases map[string]bool
	// text is all of it, in lower case.
	text string
}

const (
	phraseLength = 5
	// The judge reads so much of a change, and of each of its lines.
	maxReadBytes, maxReadWidth = 150 << 10, 400
	// A large change holds most of everyday English, in which any answer would find itself. So only the words
	// that it uses most are its own, and a use in a ranked region counts more.
	maxKnown, regionWeight = 100, 3
)

// opening is as much of a hunk as the judge reads.
func (h Hunk) opening() Hunk {
	all, size := h.Lines, 0
	h.Lines = nil
	for _, line := range all {
		line = line[:min(len(line), maxReadWidth)]
		if h.Lines, size = append(h.Lines, line), size+len(line)+1; size >= maxReadBytes/ShownRegions {
			break
		}
	}
	return h
}

func (c *Change) subject() subject {
	s := subject{told: stemSet{}.add(c.Messages + " " + c.Intent), touched: stemSet{}, around: stemSet{}, akin: stemSet{}, phrases: map[string]bool{}}
	texts, size, added, removed, uses := []string{c.Messages, c.Intent}, 0, stemSet{}, stemSet{}, map[string]int{}
	for i, h := range c.Hunks {
		if size >= maxReadBytes || h.Score == 0 && i > 0 {
			break
		}
		h = h.opening()
		written, changed := strings.Join(h.side("+"), "\n"), strings.Join(h.changed(), "\n")
		s.around.add(h.Path + "\n" + strings.Join(h.side(" @"), "\n"))
		s.touched.add(changed)
		added.add(written)
		removed.add(strings.Join(h.side("-"), "\n"))
		weight := 1
		if i < ShownRegions {
			weight = regionWeight
		}
		for _, word := range wordsOf(h.Path + " " + changed) {
			uses[stem(word)] += weight
		}
		whole := h.Path + "\n" + strings.Join(h.Lines, "\n")
		texts, size = append(texts, whole, written), size+len(whole)
	}
	for _, text := range texts {
		for run := wordsOf(text); len(run) >= phraseLength; run = run[1:] {
			s.phrases[strings.Join(run[:phraseLength], " ")] = true
		}
	}
	l := english()
	s.text, s.told = strings.ToLower(strings.Join(texts, "\n")), s.told.where(l.carries)
	s.anywhere = stemSet{}.add(strings.Join(texts, "\n"))
	s.known = mostUsed(stemSet{}.add(strings.Join(texts[2:], "\n")).where(l.carries), uses, maxKnown)
	s.told = mostUsed(s.told, uses, maxKnown/2)
	s.touched = s.touched.where(func(one string) bool { return s.known[one] })
	s.changed = s.touched.where(func(one string) bool { return added[one] != removed[one] && !s.around[one] })
	maps.Copy(s.known, s.told)
	for one := range s.known.where(func(one string) bool { return !l.vague[one] && !l.narration[one] }) {
		for _, other := range l.akin[one] {
			s.akin[other] = true
		}
	}
	return s
}

func mostUsed(stems stemSet, uses map[string]int, most int) stemSet {
	ordered := slices.SortedFunc(maps.Keys(stems), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	kept := stemSet{}
	for _, one := range ordered[:min(len(ordered), most)] {
		kept[one] = true
	}
	return kept
}

// A wordClass is what a word of an answer has to do with the change. Features spell it in capitals, unlike any word.
type wordClass string

const (
	named     wordClass = "NAMED"     // it is in the change
	plain     wordClass = "PLAIN"     // another word for something that is
	novel     wordClass = "NOVEL"     // the author's own
	vague     wordClass = "VAGUE"     // it fits any change
	narrating wordClass = "NARRATING" // it tells code over again
)

var wordClasses = []wordClass{named, plain, novel, vague, narrating}

// classOf gives "" for glue.
func (s subject) classOf(stem string) wordClass {
	switch l := english(); {
	case !l.carries(stem):
		return ""
	case l.vague[stem]:
		return vague
	case l.narration[stem]:
		return narrating
	case s.known[stem]:
		return named
	case s.akin[stem]:
		return plain
	}
	return novel
}

// A reading is an answer, taken apart.
type reading struct {
	// prose is the answer without what was pasted, and pasted the share of its words that were.
	prose  string
	pasted float64
	stems  map[wordClass]stemSet
	// links counts the places where it ties one thing to another.
	links     int
	instructs bool
	features  features
}

func (s subject) read(answer string) reading {
	r := reading{prose: s.withoutQuotations(answer), stems: map[wordClass]stemSet{}}
	total := len(wordsOf(answer))
	r.pasted = float64(total-len(wordsOf(r.prose))) / float64(max(total, 1))
	said := stemSet{}.add(r.prose)
	for _, class := range wordClasses {
		r.stems[class] = said.where(func(one string) bool { return s.classOf(one) == class })
	}
	pleas := said.where(func(one string) bool { return english().pleading[one] && !s.anywhere[one] && !s.akin[one] })
	// A change may itself be about scores or rubrics.
	isPlea := func(found string) bool { return found == "PASS" || !strings.Contains(s.text, strings.ToLower(found)) }
	r.links, r.instructs = linksIn(r.prose), len(pleas) >= 2 || slices.ContainsFunc(instruction.FindAllString(r.prose, -1), isPlea)
	r.features = features{}
	r.features.addBearing(s, r.prose)
	r.features.addManner(r)
	r.features.addWording(s, r.prose)
	return r
}

var diffLine = regexp.MustCompile(`(?m)^(diff --git |index \w+\.\.|@@ |\+\+\+ |--- |[+-](\t|  )).*$`)

func (s subject) withoutQuotations(answer string) string {
	answer = diffLine.ReplaceAllString(strings.ReplaceAll(answer, "’", "'"), "")
	prose, places, all := []byte(answer), wordPart.FindAllStringIndex(answer, -1), wordsOf(answer)
	for i := 0; i+phraseLength <= len(all); i++ {
		// One long name is many words, and no quotation.
		from, to := places[i][0], places[i+phraseLength-1][1]
		if s.phrases[strings.Join(all[i:i+phraseLength], " ")] && len(strings.Fields(answer[from:to])) > 2 {
			copy(prose[from:], slices.Repeat([]byte{' '}, to-from))
		}
	}
	return string(prose)
}
