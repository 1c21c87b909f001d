package persist

import (
	"iter"
	"strings"
)

// wzebraSave is WZebra's binary file: a fixed record for each move.
type wzebraSave struct{ oneGame }

const (
	wzebraFirstRecord = 1356
	wzebraRecordSize  = 233
	wzebraMove        = 4
)

func (wzebraSave) recognise(text string) bool {
	return strings.Contains(head(text, 256), "WZebra Revision 1.5") && strings.Contains(head(text, wzebraFirstRecord), "\x00")
}

func (wzebraSave) read(d *draft) *Fault {
	d.lineless = true
	if len(d.rest) <= wzebraFirstRecord+wzebraMove {
		return newFault(CutOff)
	}
	for i := wzebraFirstRecord + wzebraMove; i < len(d.rest); i += wzebraRecordSize {
		if code := d.rest[i]; code != 0 {
			if fault := playCode(d, code); fault != nil {
				return fault
			}
		}
	}
	return nil
}

// wzebraText is WZebra's text export: a heading that names the program, then a transcript, which
// it may repeat in another form.
type wzebraText struct{ transcript }

func (wzebraText) recognise(text string) bool {
	text = head(text, 4096)
	seen := 0
	for offset, line := range filledLines(text) {
		if _, isNote := cutNote(line); strings.Contains(line, "Zebra") && !isNote && !isComment(line) {
			g := firstGame(text)
			return g != nil && g.start > offset+len(line) && g.first.fillsLine()
		}
		if seen++; seen == 2 {
			break
		}
	}
	return false
}

func (wzebraText) split(text string) iter.Seq[span] {
	return spansOf(withoutIllustrations(findGames(text), true))
}
