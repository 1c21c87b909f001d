package persist

import "strings"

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

// wzebraText is WZebra's text export: a heading that names the program, then a transcript.
type wzebraText struct{ oneGame }

func (wzebraText) recognise(text string) bool {
	_, found := wzebraTranscript(text)
	return found
}

// wzebraTranscript finds the moves within seven lines, if the first two have the heading.
func wzebraTranscript(text string) (offset int, found bool) {
	seen, hasHeading := 0, false
	for offset, line := range filledLines(head(text, 4096)) {
		if seen++; seen > 7 {
			break
		}
		if played, _ := tryOpening(line); played > 0 {
			return offset, hasHeading && len(moveLines(text[:offset], 1)) > 0
		}
		hasHeading = hasHeading || seen <= 2 && strings.Contains(line, "Zebra")
	}
	return 0, false
}

func (wzebraText) read(d *draft) *Fault {
	offset, _ := wzebraTranscript(d.rest)
	d.rest = d.rest[offset:]
	moves := moveText{draft: d}
	return moves.readLine()
}
