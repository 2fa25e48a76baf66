package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron/engine/match"
	"chiron/engine/syntax"
)

// A Smell is a placeholder or a tell at one place.
type Smell struct {
	match.Match
	Reason string
}

var (
	placeholderComment = regexp.MustCompile(`\b(TODO|FIXME|XXX)\b|(?i)^\W*(todo|fixme)\b|^\W*(\.\.\.|…)\W*$|^\W*(\.\.\.|…)\s*(existing|rest|same|other|more)|\b(rest of (the )?(code|function|method|logic|implementation)|implement (this|me|later)|(code|logic|implementation) (goes )?here)\b`)
	placeholderText    = regexp.MustCompile(`(?i)^\W*(todo|fixme|placeholder|stub)\b|\bnot (yet )?implemented\b|\bunimplemented\b`)
	placeholderName    = regexp.MustCompile(`^NotImplemented(Error|Exception)$`)
)

// Placeholders lists what stands in for code that wasn't written.
func Placeholders(src *match.Source) []Smell {
	smells := matchSmells(src, src.Lang.Placeholders)
	src.Tree.Root.Walk(func(n *syntax.Node) bool {
		switch {
		case n.Comment && placeholderComment.MatchString(n.Text()):
			smells = append(smells, smellAt(n, "the comment stands in for work that isn't done"))
		case src.Lang.Is(n, match.String) && placeholderText.MatchString(n.Text()), match.IsName(n) && placeholderName.MatchString(n.Text()):
			smells = append(smells, smellAt(n, Excerpt(n.Text())+" stands in for work that isn't done"))
		}
		return true
	})
	return smells
}

// Tells lists the marks of careless or generated code.
func Tells(src *match.Source) []Smell {
	return slices.Concat(matchSmells(src, src.Lang.Tells), restatingComments(src), poorNames(src), vagueMessages(src), unusedImports(src))
}

func smellAt(n *syntax.Node, reason string) Smell { return Smell{match.Match{Node: n}, reason} }

func matchSmells(src *match.Source, kinds []match.Smell) []Smell {
	var smells []Smell
	for _, kind := range kinds {
		for _, found := range src.Find(kind.Match, nil) {
			smells = append(smells, Smell{found, kind.Reason})
		}
	}
	return smells
}

var (
	wordPart = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
	// Words that describe any code, and so add nothing to a comment.
	emptyWords = strings.Fields(`a an the to of for from in on is it if and with then this that we our new
		call calls check checks create creates get gets set sets return returns loop iterate over through each
		initialize initialise declare define increment add use using variable function method value result error`)
)

func wordsOf(text string) []string {
	words := wordPart.FindAllString(text, -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// restatingComments finds one-line comments inside functions whose every word is in the line that they describe.
func restatingComments(src *match.Source) []Smell {
	var smells []Smell
	lines := strings.Split(src.Tree.Text, "\n")
	for _, comment := range src.Tree.Comments {
		if src.FunctionAt(comment) == nil || comment.Line() != comment.EndLine() || comment.Line() >= len(lines) {
			continue
		}
		code := src.Tree.Text[src.Tree.LineStart(comment.Start):comment.Start]
		if strings.TrimSpace(code) == "" {
			code = lines[comment.Line()]
		}
		said, shown := wordsOf(comment.Text()), wordsOf(code)
		adds := func(word string) bool {
			return !slices.Contains(emptyWords, word) && !slices.Contains(shown, word) && !slices.Contains(shown, strings.TrimSuffix(word, "s"))
		}
		isProse := !strings.ContainsAny(comment.Text(), "(=:{") && !strings.HasPrefix(strings.TrimSpace(code), src.Lang.Comment)
		if isProse && len(said) >= 2 && !slices.ContainsFunc(said, adds) {
			smells = append(smells, smellAt(comment, "the comment only restates the code"))
		}
	}
	return smells
}

var nameTells = []struct {
	pattern *regexp.Regexp
	reason  string
}{
	{regexp.MustCompile(`^(foo|bar|baz|qux|stuff|asdf|blah|my_?(?i:var|value|func|function|obj|object|thing|data|result)\w*|(temp|tmp|data|result|var|thing)_?\d+|temp_?(?i:var|value))$`), "the name %s is a placeholder"},
	{regexp.MustCompile(`^(the[A-Z_]\w+|\w+(Variable|_variable|DataInfo|ResultValue|ResultData|HelperFunction|_helper_function))$`), "the name %s is padded"},
	{regexp.MustCompile(`^(int|bool|obj|arr|dict)[A-Z]\w+$|^[a-z]\w*(Array|ArrayList|Boolean|Bool|Integer|Dict|HashMap|StringBuilder|_array|_dict|_bool)$`), "the name %s spells out its type"},
}

func poorNames(src *match.Source) []Smell {
	var smells []Smell
	for _, d := range src.Declarations() {
		// A function may well be named for a type, and "isArray" asks about one.
		name := d.Name.Text()
		if d.Value == nil && d.Type == nil || src.Lang.Is(d.Value, match.Closure) || strings.HasPrefix(name, "is") {
			continue
		}
		for _, tell := range nameTells {
			if tell.pattern.MatchString(name) {
				smells = append(smells, smellAt(d.Name, fmt.Sprintf(tell.reason, name)))
				break
			}
		}
	}
	return smells
}

var (
	vagueMessage = regexp.MustCompile(`(?i)^\W*(an? )?(error( occurred| happened)?|something (went wrong|failed|bad happened)|(operation )?failed|failure|oops|bad|invalid)\W*(%\w\W*)?$`)
	raisesError  = regexp.MustCompile(`(?i)err|exception|panic|expect|fatal|bail|anyhow`)
)

func vagueMessages(src *match.Source) []Smell {
	var smells []Smell
	for _, literal := range src.WithRole(match.String) {
		call := src.Lang.Enclosing(literal, match.Call)
		if call == nil || !vagueMessage.MatchString(literal.Text()) {
			continue
		}
		if callee := src.Tree.Text[call.Start:literal.Start]; raisesError.MatchString(callee) && strings.Count(callee, "(") == 1 && strings.HasSuffix(callee, "(") {
			smells = append(smells, smellAt(literal, "the message "+literal.Text()+" doesn't say what failed"))
		}
	}
	return smells
}

func unusedImports(src *match.Source) []Smell {
	// A package's __init__.py imports names for others to use.
	if strings.HasSuffix(src.Path, "__init__.py") {
		return nil
	}
	var smells []Smell
	for _, found := range src.FindEvery(src.Lang.ImportName, nil) {
		name, _ := found.Env.Text("NAME")
		uses := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`)
		rest := src.Tree.Text[:found.Node.Start] + src.Tree.Text[found.Node.End:]
		if name != "React" && !uses.MatchString(rest) {
			smells = append(smells, smellAt(found.Node, "the import of "+name+" is unused"))
		}
	}
	return smells
}
