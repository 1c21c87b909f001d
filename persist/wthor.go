package persist

import (
	"bytes"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"othello/core"
)

// wthor is the French federation's binary archive: a header, then a fixed record for each game.
// Players and tournaments are numbers, which two files beside it turn into names.
type wthor struct{}

const (
	wthorHeaderSize     = 16
	wthorGameSize       = 68
	wthorPlayerSize     = 20
	wthorTournamentSize = 26
)

// The offsets in the header, then those in a game.
const (
	wthorGameCount = 4
	wthorNameCount = 8
	wthorYear      = 10
	wthorBoardSize = 12
	wthorKind      = 13

	wthorTournament = 0
	wthorPlayers    = 2
	wthorScore      = 6
	wthorMoves      = 8
)

// recognise takes a header that opens with a date, whose first byte no text has.
func (wthor) recognise(text string) bool {
	return len(text) >= wthorHeaderSize && (text[0] == 19 || text[0] == 20) && text[1] < 100 && text[2] <= 12 && text[3] <= 31
}

func uint16At(text string, offset int) int { return int(text[offset]) | int(text[offset+1])<<8 }

// wthorHeaderFault refuses other board sizes, puzzles and name files.
func wthorHeaderFault(header string) *Fault {
	switch size := header[wthorBoardSize]; {
	case uint16At(header, wthorNameCount) != 0:
		return newFault(Empty)
	case size != 0 && size != 8:
		return newFault(Unsupported, strconv.Itoa(int(size))+"x"+strconv.Itoa(int(size)))
	case header[wthorKind] != 0:
		return newFault(Unsupported, "solitaires")
	}
	return nil
}

// split gives one short record more if the file has fewer games than its header counts.
func (wthor) split(text string) iter.Seq[span] {
	if wthorHeaderFault(text) != nil {
		return oneGame{}.split(text[:wthorHeaderSize])
	}
	return func(yield func(span) bool) {
		missing := int64(uint16At(text, wthorGameCount)) | int64(uint16At(text, wthorGameCount+2))<<16
		for start := wthorHeaderSize; start < len(text) || start == len(text) && missing > 0; start += wthorGameSize {
			if !yield(span{start: start, end: min(start+wthorGameSize, len(text))}) {
				return
			}
			missing--
		}
	}
}

func (wthor) read(d *draft) *Fault {
	d.lineless = true
	header, record := d.source.text, d.rest
	if fault := wthorHeaderFault(header); fault != nil {
		return fault
	}
	if len(record) < wthorGameSize {
		return newFault(CutOff)
	}
	if d.source.names == nil {
		d.source.names = readWTHORNames(d.source.path)
	}
	for _, c := range core.Colors {
		d.info.Names[c] = nameOrNumber(d.source.names.players, uint16At(record, wthorPlayers+2*int(c)))
	}
	d.info.Event = nameOrNumber(d.source.names.tournaments, uint16At(record, wthorTournament))
	d.info.Date = strconv.Itoa(uint16At(header, wthorYear))
	d.info.Result = leadResult(2*int(record[wthorScore]) - 64)
	codes := strings.TrimRight(record[wthorMoves:], "\x00")
	for i := range len(codes) {
		if fault := playCode(d, codes[i]); fault != nil {
			return fault
		}
	}
	return nil
}

// playCode plays a move coded as ten times the row plus the column, both from 1.
func playCode(d *draft, code byte) *Fault {
	column, row := code%10-1, code/10-1
	if column > 7 || row > 7 {
		return d.moveFault(NotAMove, strconv.Itoa(int(code)))
	}
	return d.play(core.SquareAt(int(column), int(row)))
}

type wthorNames struct{ players, tournaments []string }

func nameOrNumber(names []string, number int) string {
	if number < len(names) {
		return names[number]
	}
	return "#" + strconv.Itoa(number)
}

// readWTHORNames reads the name files in a game file's folder. They may be missing.
func readWTHORNames(gamePath string) *wthorNames {
	if gamePath == "" {
		return &wthorNames{}
	}
	folder := filepath.Dir(gamePath)
	files, _ := os.ReadDir(folder)
	read := func(extension string, size int) []string {
		for _, name := range []string{"wthor" + extension, "wth" + extension} {
			if i := slices.IndexFunc(files, func(f os.DirEntry) bool { return strings.EqualFold(f.Name(), name) }); i >= 0 {
				return readWTHORNameFile(filepath.Join(folder, files[i].Name()), size)
			}
		}
		return nil
	}
	return &wthorNames{read(".jou", wthorPlayerSize), read(".trn", wthorTournamentSize)}
}

func readWTHORNameFile(path string, size int) (names []string) {
	data, err := readLimited(path)
	if err != nil || len(data) < wthorHeaderSize {
		return nil
	}
	decoder := charmap.ISO8859_1.NewDecoder()
	for rest := data[wthorHeaderSize:]; len(rest) >= size && len(names) < 1<<16; rest = rest[size:] {
		latin1, _, _ := bytes.Cut(rest[:size], []byte{0})
		name, _ := decoder.Bytes(latin1)
		names = append(names, trimSpace(string(name)))
	}
	return names
}
