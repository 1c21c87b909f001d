package persist

import (
	"strings"

	"othello/core"
)

// cutNote splits a "Key: value" line.
func cutNote(line string) (key, value string, isNote bool) {
	key, rest := cutWhile(line, func(b byte) bool { return isLetter(b) || b == ' ' || b > '~' })
	value, isNote = strings.CutPrefix(rest, ":")
	if !isNote || key == "" || opensBoard(line) {
		return "", "", false
	}
	return strings.ToLower(trimSpace(key)), value, true
}

// senseiNotes reads the lines of a transcript that hold no moves.
type senseiNotes struct {
	discs [2]string
	// open says that "Notes" has begun, which may run over several lines.
	open bool
}

// take reports whether the line was a note or a comment.
func (n *senseiNotes) take(d *draft, line string, afterMoves bool) bool {
	key, value, isNote := cutNote(line)
	value = cleanValue(value)
	switch key {
	case "black":
		d.info.Names[core.Black] = value
	case "white":
		d.info.Names[core.White] = value
	case "tournament":
		d.info.Event = value
	case "round":
		d.info.Round = value
	case "year":
		d.info.Date = value
	case "black disks":
		n.count(d, core.Black, value)
	case "white disks":
		n.count(d, core.White, value)
	case "notes":
		n.open = afterMoves
		d.comment(value)
	default:
		if n.open && !standsAlone(line) {
			d.comment(trimSpace(line))
			return true
		}
		return isNote || isRemark(line)
	}
	return true
}

func (n *senseiNotes) count(d *draft, c core.Color, value string) {
	n.discs[c] = value
	d.info.Result, _ = parseScore(n.discs[core.Black] + "-" + n.discs[core.White])
}
