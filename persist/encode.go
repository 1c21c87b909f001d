package persist

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"othello/core"
)

// Encode writes games in a format, and lists what they have that the format drops.
// Minho, pothelo and board hold the current place; the other formats hold the whole main line.
// The error is a *Fault, for games that the format cannot hold.
func Encode(f Format, games ...*core.Game) ([]byte, []Loss, error) {
	return EncodeEach(f, slices.Values(games))
}

// EncodeEach is Encode for more games than should be trees in memory at once.
func EncodeEach(f Format, games iter.Seq[*core.Game]) ([]byte, []Loss, error) {
	w, ok := f.writer()
	if !ok {
		return nil, nil, newFault(NotWritable, string(f))
	}
	out := output{lost: map[Loss]bool{}}
	count := 0
	for g := range games {
		if count++; count > 1 && f.HoldsOneGame() {
			return nil, nil, newFault(NeedsOneGame, string(f))
		}
		if r, ok := w.(refuser); ok {
			if fault := r.refuse(g); fault != nil {
				return nil, nil, fault
			}
		}
		before := out.Len()
		w.write(&out, g)
		if f != Othello {
			out.drop(g, LostReview, LostClock)
		}
		if fault := checkLimits(count, out.Len()-before, out.Len()); fault != nil {
			return nil, nil, fault
		}
	}
	if count == 0 {
		return nil, nil, newFault(Empty)
	}
	var losses []Loss
	for _, loss := range Losses() {
		if out.lost[loss] {
			losses = append(losses, loss)
		}
	}
	return out.Bytes(), losses, nil
}

// checkLimits refuses to write what could not be read back.
func checkLimits(games, gameSize, fileSize int) *Fault {
	switch {
	case games > MaxGames:
		return overLimit(TooManyGames, MaxGames)
	case gameSize > MaxGameSize:
		return overLimit(TooLarge, MaxGameSize/megabyte)
	case fileSize > MaxFileSize:
		return overLimit(TooLarge, MaxFileSize/megabyte)
	}
	return nil
}

// output is a file while it is being written.
type output struct {
	bytes.Buffer
	lost map[Loss]bool
}

func (out *output) print(parts ...string) {
	for _, part := range parts {
		out.WriteString(part)
	}
}

// drop records those of the losses that touch this game.
func (out *output) drop(g *core.Game, losses ...Loss) {
	for _, loss := range losses {
		if !out.lost[loss] && loss.touches(g) {
			out.lost[loss] = true
		}
	}
}

// dropNotes is for the formats that hold only moves or only a position.
func (out *output) dropNotes(g *core.Game) {
	out.drop(g, LostVariations, LostComments, LostNames, LostEvent, LostSiteDate, LostResult, LostDealt)
}

// tag is a named fact about a game, in the formats that have them.
type tag struct{ name, value string }

// writeTags writes the tags that have a value. Each value is put on one line, and layout then
// deals with the format's own delimiters.
func (out *output) writeTags(layout func(name, value string), tags ...tag) {
	for _, t := range tags {
		if t.value != "" {
			layout(t.name, out.altered(t.value, strings.TrimSpace(Printable(t.value))))
		}
	}
}

// altered returns the written form of a name, and records a loss if it differs.
func (out *output) altered(name, written string) string {
	if written != name {
		out.lost[LostCharacters] = true
	}
	return written
}
