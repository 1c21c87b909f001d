package persist

import (
	"iter"
	"strings"

	"othello/core"
)

// GGF and SGF share their outline: games in parentheses, made of NAME[value] properties.
// Only SGF has backslash escapes, nested parentheses and several values to a name.

// gameKind is the value of the first GM property, which both formats have, in text that has one of
// their games near its start.
func gameKind(text string) (kind string, found bool) {
	text = strings.ToUpper(head(skipSpace(text), 4096))
	before, game, opens := strings.Cut(text, "(")
	if !opens || !strings.HasPrefix(skipSpace(game), ";") {
		_, game, opens = strings.Cut(text, "(;GM[")
		kind, _, _ = strings.Cut(game, "]")
		return trimSpace(kind), opens
	}
	_, value, hasKind := strings.Cut(game, "GM[")
	kind, _, _ = strings.Cut(value, "]")
	return trimSpace(kind), hasKind || before == "" && (strings.Contains(game, "[") || !(transcript{}).recognise(game))
}

// splitTrees finds each outermost pair of parentheses. A game that is cut off ends where the next
// begins. Text between games is passed over, unless it has properties: then it is a damaged game.
func splitTrees(text string, escapes bool) iter.Seq[span] {
	return func(yield func(span) bool) {
		for start := 0; start < len(text); {
			gap := treeStart(text[start:])
			if hasProperty(text[start:start+gap]) && !yield(span{start: start, end: start + gap}) {
				return
			}
			start += gap
			end := start + treeSize(text[start:], escapes)
			if end > start && !yield(span{start: start, end: end}) {
				return
			}
			start = end
		}
	}
}

// hasProperty tells "B[f5]" from "[sent at noon]".
func hasProperty(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == '[' && (isLetter(text[i-1]) || text[i-1] == ']') {
			return true
		}
	}
	return false
}

// treeStart is the offset of the first "(;", or of a last "(" that is cut off, or else the end.
func treeStart(text string) int {
	for i := 0; ; i++ {
		next := strings.IndexByte(text[i:], '(')
		if next < 0 {
			return len(text)
		}
		i += next
		if rest := skipSpace(text[i+1:]); rest == "" || rest[0] == ';' {
			return i
		}
	}
}

func treeSize(text string, escapes bool) int {
	depth, inValue := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c > ']':
		case c == '[' || c == ']':
			inValue = c == '['
		case c == '\\' && escapes:
			i++
		case c == '(' && i > 0 && (!inValue || !escapes) && hasPrefixFold(text[i:], "(;GM["):
			return i
		case inValue:
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// expect takes one punctuation mark.
func (d *draft) expect(mark byte) *Fault {
	switch {
	case !d.more():
		return newFault(CutOff)
	case d.rest[0] != mark:
		return newFault(Unexpected, d.rest)
	}
	d.rest = d.rest[1:]
	return nil
}

// at reports whether the next thing to read is this mark.
func (d *draft) at(mark byte) bool { return d.more() && d.rest[0] == mark }

// atProperty reports whether the next thing to read is a property's name.
func (d *draft) atProperty() bool { return d.more() && isLetter(d.rest[0]) }

// property is one NAME[value], with the unread text at its start, to place a fault by.
type property struct{ name, value, place string }

// readProperty takes a name and a value. Without a name, it takes a further value of the last one.
func (d *draft) readProperty(last string, escapes bool) (property, *Fault) {
	p := property{name: last, place: d.rest}
	name, rest := cutWhile(d.rest, isLetter)
	if name != "" {
		p.name = strings.ToUpper(name)
	}
	if rest = skipSpace(rest); rest != "" && rest[0] != '[' {
		return p, newFault(Unexpected, d.rest)
	}
	for i := 1; i < len(rest); i++ {
		if rest[i] == '\\' && escapes {
			i++
		} else if rest[i] == ']' {
			p.value, d.rest = rest[1:i], rest[i+1:]
			return p, nil
		}
	}
	return p, newFault(CutOff)
}

// apply runs a property's action, and places any fault at the property.
func (d *draft) apply(p property, action func(property) *Fault) *Fault {
	fault := action(p)
	if fault != nil {
		d.rest = p.place
	}
	return fault
}

func (p property) unsupported() *Fault { return newFault(Unsupported, p.name+"["+p.value+"]") }

// readInfo keeps the properties that mean the same in both formats, and ignores any other.
func (d *draft) readInfo(name, value string) {
	switch name {
	case "PB":
		d.info.Names[core.Black] = trimSpace(value)
	case "PW":
		d.info.Names[core.White] = trimSpace(value)
	case "PC":
		d.info.Site = trimSpace(value)
	case "DT":
		d.info.Date = trimSpace(value)
	case "EV":
		d.info.Event = trimSpace(value)
	case "RO":
		d.info.Round = trimSpace(value)
	}
}

// moveNames has the property for each side's move.
var moveNames = [2]string{"B", "W"}

func (p property) mover() core.Color {
	if p.name == moveNames[core.White] {
		return core.White
	}
	return core.Black
}
