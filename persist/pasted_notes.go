package persist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"othello/core"
)

// note is a "Key: value" line, as Sensei saves them and people type them.
type note struct{ key, value string }

const longNote = "notes"

var noteKeys = []string{"black", "white", "tournament", "event", "round", "year", "black disks", "white disks", longNote}

func cutNote(line string) (n note, isNote bool) {
	key, _, found := strings.Cut(head(line, 16), ":")
	if !found {
		return n, false
	}
	n = note{strings.ToLower(trimSpace(key)), trimSpace(line[len(key)+1:])}
	if side := slices.Index([]string{"黒", "白", "noir", "blanc", "noirs", "blancs", "pretas", "brancas"}, n.key); side >= 0 {
		n.key = noteKeys[side%2]
	}
	return n, slices.Contains(noteKeys, n.key)
}

// scanNote takes a line that is a note, unless its value is a move or holds a game. Sensei's last note
// comes after the moves, and runs on up to the next game.
func (s *scanner) scanNote(line string) *piece {
	n, isNote := cutNote(line)
	if !isNote {
		return nil
	}
	end := s.lineEnd
	if n.key == longNote && s.textHasMoves {
		var paragraphs strings.Builder
		paragraphs.WriteString(n.value)
		for offset, line := range filledLines(head(s.text[s.lineEnd:], MaxGameSize)) {
			if _, isNote := cutNote(line); isNote || beginsWithGame(line) {
				break
			}
			paragraphs.WriteString("\n" + line)
			end = s.endOfLine(s.lineEnd + offset)
		}
		n.value = trimSpace(paragraphs.String())
	} else if _, isMove := wholeMove(n.value); isMove || holdsGame(n.value) {
		return nil
	}
	return s.whole(&piece{start: s.at, end: end, note: &n})
}

// beginsWithGame takes a transcript after a label too, but no sentence about an opening.
func beginsWithGame(line string) bool {
	if len(line) < 2*shortOpening || len(line) > 4096 {
		return len(line) > 4096
	}
	g := firstGame(strings.ReplaceAll(line, ":", "="))
	return g != nil && (g.board != nil || g.length >= longRun || g.first.fillsLine() && openingLength(g.moves()) >= shortOpening)
}

// holdsGame must not let the value be taken for another note, which could nest without end.
func holdsGame(value string) bool {
	g := firstGame(strings.ReplaceAll(head(value, 4096), ":", "="))
	return g != nil && (g.board != nil || openingLength(g.moves()) >= shortOpening)
}

func hasNote(notes []note, key string) bool {
	return slices.ContainsFunc(notes, func(n note) bool { return n.key == key })
}

// takeNote gives a note to the game above, until a key comes that this one has already.
func (f *finder) takeNote(p *piece) {
	switch n := *p.note; {
	case f.game != nil && len(f.notes) == 0 && !hasNote(f.game.notes, n.key):
		f.game.notes = append(f.game.notes, n)
	case !hasNote(f.notes, n.key):
		f.notes = append(f.notes, n)
	}
	if f.game != nil {
		f.wordDepth = 0
	}
}

func (d *draft) applyNotes(notes []note) {
	var discs [2]string
	for _, n := range notes {
		switch n.key {
		case "black":
			d.takeName(core.Black, n.value)
		case "white":
			d.takeName(core.White, n.value)
		case "tournament", "event":
			d.info.Event = n.value
		case "round":
			d.info.Round = n.value
		case "year":
			d.info.Date = n.value
		case "black disks":
			discs[core.Black] = n.value
		case "white disks":
			discs[core.White] = n.value
		case longNote:
			d.comment(n.value)
		}
	}
	if discs != [2]string{} {
		d.info.Result, _ = parseScore(discs[core.Black] + "-" + discs[core.White])
	}
}

// takeName finds the other side's name too, if that follows on the line.
func (d *draft) takeName(side core.Color, value string) {
	name, other, both := strings.Cut(value, side.Other().String()+":")
	if both {
		name, d.info.Names[side.Other()] = strings.TrimRight(name, " \t,;/|-"), trimSpace(other)
	}
	d.info.Names[side] = name
}

// scoreLine is "Ann 42-22 Bob", or "Ann (B) 42:22 (W) Bob".
var scoreLine = sync.OnceValue(func() *regexp.Regexp {
	const name = `(\pL[\pL\pN_'.-]*(?: \pL[\pL\pN_'.-]*){0,2})`
	return regexp.MustCompile(`^\PL*` + name + ` +(?:\([BW]\) +)?(\d\d?) ?[-–:] ?(\d\d?) +(?:\([BW]\) +)?` + name + `\PL*$`)
})

// takeNames reads the players from a line that has the finished game's score, which says who was Black.
// Words in lower case are more likely a sentence than a name.
func (d *draft) takeNames(line string) {
	if len(line) < len("A 1-0 B") || len(line) > 100 || d.info.Names != [2]string{} || !strings.ContainsFunc(line, unicode.IsUpper) {
		return
	}
	match := scoreLine().FindStringSubmatch(line)
	if match == nil || !d.position.Over() || slices.ContainsFunc(strings.Fields(match[1]+" "+match[4]), func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first) || isFiller(word)
	}) {
		return
	}
	left, _ := strconv.Atoi(match[2])
	right, _ := strconv.Atoi(match[3])
	switch onBoard := leadResult(d.position.Lead(core.Black)); onBoard {
	case countsResult(left, right):
		d.info.Names = [2]string{match[1], match[4]}
	case countsResult(right, left):
		d.info.Names = [2]string{match[4], match[1]}
	}
}
