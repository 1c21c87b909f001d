package persist

import (
	"regexp"
	"strconv"
	"strings"

	"othello/core"
)

// minho is the University of Minho's board file: a header such as "A O 2", then eight rows.
// One program saves its undo history as several such blocks.
type minho struct{ oneGame }

// minhoHeader is the mode, the side to move and the level. "? ?" heads a history's dummy block.
var minhoHeader = regexp.MustCompile(`(?i)^([MA?])[\s\pZ]*([XO?])[\s\pZ]*([-\d\x00]*)$`)

// minhoLevels gives the bot for each of the format's levels, which stand for our three groups.
var minhoLevels = map[string]core.Seat{"1": "2", "2": "6", "3": "11"}

type minhoBlock struct {
	position core.Position
	seats    [2]core.Seat
	dummy    bool
}

func (minho) recognise(text string) bool {
	header := firstLine(text)
	return minhoHeader.MatchString(header) && header[0] != '?'
}

func (minho) read(d *draft) *Fault {
	mostDiscs := -1
	for d.more() {
		d.partial = mostDiscs >= 0
		block, fault := readMinhoBlock(d)
		if fault != nil {
			return fault
		}
		if discs := 64 - block.position.Empties().Count(); discs > mostDiscs && !block.dummy {
			mostDiscs, d.seats = discs, block.seats
			d.begin(block.position)
		}
	}
	if mostDiscs < 0 {
		return newFault(BadBoard)
	}
	return nil
}

func readMinhoBlock(d *draft) (block minhoBlock, fault *Fault) {
	line, rest, _ := strings.Cut(d.rest, "\n")
	header := minhoHeader.FindStringSubmatch(strings.ToUpper(trimSpace(line)))
	if header == nil {
		return block, newFault(Unexpected, line)
	}
	turn, hasTurn := core.ParseColor(header[2])
	block.dummy = !hasTurn
	block.seats = [2]core.Seat{core.Person, core.Person}
	if header[1] == "A" {
		bot, known := minhoLevels[header[3]]
		if !known && strings.Trim(header[3], "-0\x00") != "" {
			return block, newFault(Unexpected, header[3])
		}
		block.seats[turn.Other()] = bot
	}
	var discs [2]core.Bitboard
	for row := range 8 {
		if d.rest = skipSpace(rest); d.rest == "" {
			return block, newFault(CutOff)
		}
		line, rest, _ = strings.Cut(d.rest, "\n")
		if fault := readMinhoRow(line, row, &discs); fault != nil {
			return block, fault
		}
	}
	d.rest = rest
	block.position = core.NewPosition(discs[core.Black], discs[core.White], turn)
	return block, nil
}

func readMinhoRow(line string, row int, discs *[2]core.Bitboard) *Fault {
	column := 0
	for _, cell := range line {
		if isSpace(cell) {
			continue
		}
		c, isDisc := core.ParseColor(string(cell))
		switch {
		case !isDisc && !strings.ContainsRune("-_.?", cell):
			return newFault(Unexpected, string(cell))
		case column == 8:
			return newFault(BadBoard)
		case isDisc:
			discs[c] |= core.SquareAt(column, row).Bit()
		}
		column++
	}
	if column < 8 {
		return newFault(BadBoard)
	}
	return nil
}

func (minho) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostHistory)
	position := g.Position()
	if person, ok := personInHeader(g); ok {
		bot := g.Seats[person.Other()]
		level := minhoLevel(bot)
		if minhoLevels[level] != bot {
			out.drop(g, LostLevel)
		}
		out.print(strings.TrimSpace("A "+string(person.Symbol())+" "+level), "\n")
	} else {
		if g.Seats != [2]core.Seat{core.Person, core.Person} {
			out.drop(g, LostSeats)
		}
		out.print("M ", string(position.Turn.Symbol()), "\n")
	}
	for i, cell := range position.Cells() {
		out.print(string(cell), "       \n"[i%8:i%8+1])
	}
}

// personInHeader finds the person in a game against a bot, if the header can name that side: it is
// to move, or has no move and so reads back as passing at once.
func personInHeader(g *core.Game) (person core.Color, ok bool) {
	for _, c := range core.Colors {
		if g.Seats[c] == core.Person && g.Seats[c.Other()] != core.Person {
			return c, g.Position().Turn == c || g.Position().WithTurn(c).Moves() == 0
		}
	}
	return person, false
}

// minhoLevel is the group of a bot, with the classic bots in the first.
func minhoLevel(bot core.Seat) string {
	if bot == core.Unseated {
		return ""
	}
	level, _ := strconv.Atoi(string(bot))
	return strconv.Itoa(min(max((level+3)/4, 1), 3))
}
