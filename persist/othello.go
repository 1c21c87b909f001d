package persist

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"othello/core"
	"othello/persist/internal/unknownkeys"
)

// othello is our own format: one whole game as flat JSON. Places in the tree are transcripts.
type othello struct{ oneGame }

const othelloVersion = 1

// passSuffix ends the key of a comment on a forced pass.
const passSuffix = "pass"

type othelloFile struct {
	Format    Format    `json:"format"`
	Version   float64   `json:"version"`
	Black     string    `json:"black,omitempty"`
	White     string    `json:"white,omitempty"`
	BlackSeat core.Seat `json:"black_seat,omitempty"`
	WhiteSeat core.Seat `json:"white_seat,omitempty"`
	Event     string    `json:"event,omitempty"`
	Site      string    `json:"site,omitempty"`
	Round     string    `json:"round,omitempty"`
	Date      string    `json:"date,omitempty"`
	storedRecord
	Clock      *storedClock            `json:"clock,omitempty"`
	Start      string                  `json:"start"`
	Moves      *string                 `json:"moves"`
	Current    *string                 `json:"current,omitempty"`
	Variations []string                `json:"variations,omitempty"`
	Comments   map[string]string       `json:"comments,omitempty"`
	Review     map[string]storedReview `json:"review,omitempty"`
}

func (othello) recognise(text string) bool { return isJSONObject(text) }

func (othello) read(d *draft) *Fault {
	var file othelloFile
	text := d.rest
	fault := decodeJSON(d, &file)
	switch {
	case file.Format == Othello && file.Version > othelloVersion:
		d.lineless = true
		return newFault(NewerVersion)
	case fault != nil:
		return fault
	case file.Format != Othello || file.Version != othelloVersion || file.Moves == nil:
		return newFault(Unrecognised, strings.Join(strings.Fields(head(text, 200)), " "))
	}
	start, ok := core.ParsePosition(file.Start)
	if !ok {
		return newFault(BadBoard)
	}
	d.begin(start)
	d.seats = [2]core.Seat{file.BlackSeat, file.WhiteSeat}
	d.info = core.Info{
		Names: [2]string{file.Black, file.White},
		Event: file.Event, Site: file.Site, Round: file.Round, Date: file.Date,
	}
	if d.clock, ok = file.Clock.clock(); !ok {
		return newFault(Unexpected, "clock")
	}
	file.readRecord(d)
	understood := file
	d.unknown = func() string {
		known, _ := json.Marshal(understood) // it was JSON before
		return unknownkeys.Find([]byte(text), known)
	}
	if fault := playSquares(d, *file.Moves); fault != nil {
		return fault
	}
	if file.Current == nil {
		file.Current = file.Moves
	}
	undone, onMainLine := strings.CutPrefix(*file.Moves, *file.Current)
	if onMainLine && len(undone)%2 == 0 && len(file.Variations)+len(file.Comments)+len(file.Review) == 0 {
		d.undone = len(undone) / 2
		return nil
	}
	return file.readTree(d)
}

func (file *othelloFile) readTree(d *draft) *Fault {
	d.here()
	d.tree.CloseMainLine()
	root := d.tree.Root()
	for _, variation := range file.Variations {
		d.goTo(root)
		if fault := playSquares(d, variation); fault != nil {
			return fault
		}
	}
	for _, key := range slices.Sorted(maps.Keys(file.Comments)) {
		transcript, onPass := strings.CutSuffix(key, passSuffix)
		n := findNode(root, transcript)
		if n == nil || onPass && n.Settled() == n {
			return newFault(Unexpected, key)
		}
		if onPass {
			n = n.Settled()
		}
		n.Comment = file.Comments[key]
	}
	for _, key := range slices.Sorted(maps.Keys(file.Review)) {
		if !file.Review[key].attach(findNode(root, key)) {
			return newFault(Unexpected, "review "+key)
		}
	}
	if d.place = findNode(root, *file.Current); d.place == nil {
		return newFault(Unexpected, *file.Current)
	}
	return nil
}

// playSquares plays a transcript that has nothing but squares.
func playSquares(d *draft, transcript string) *Fault {
	squares, whole := core.ParseTranscript(transcript)
	for _, s := range squares {
		if fault := d.play(s); fault != nil {
			return fault
		}
	}
	if !whole {
		return d.moveFault(NotAMove, head(transcript[2*len(squares):], 2))
	}
	return nil
}

// findNode follows a transcript from n, and gives nil if it leaves the tree.
func findNode(n *core.Node, transcript string) *core.Node {
	squares, whole := core.ParseTranscript(transcript)
	if !whole {
		return nil
	}
	return n.Find(squares)
}

func (othello) write(out *output, g *core.Game) {
	info, end := g.Info, g.Root().Last()
	file := othelloFile{
		Format: Othello, Version: othelloVersion,
		Black: info.Names[core.Black], White: info.Names[core.White],
		BlackSeat: g.Seats[core.Black], WhiteSeat: g.Seats[core.White],
		Event: info.Event, Site: info.Site, Round: info.Round, Date: info.Date,
		storedRecord: storeRecord(g),
		Start:        g.Root().Position().String(),
		Moves:        new(end.Line().Transcript()),
		Clock:        storeClock(g.Clock),
		Comments:     map[string]string{},
		Review:       map[string]storedReview{},
	}
	if g.Current() != end {
		file.Current = new(g.Current().Line().Transcript())
	}
	g.Root().Walk(func(n *core.Node) {
		if len(n.Children()) == 0 && n != end {
			file.Variations = append(file.Variations, n.Line().Transcript())
		}
		if n.Review != nil {
			file.Review[n.Line().Transcript()] = storeReview(n.Review)
		}
		if n.Comment != "" {
			key := n.Line().Transcript()
			if n.IsPass() {
				key += passSuffix
			}
			file.Comments[key] = n.Comment
		}
	})
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(file) // Strings and numbers always encode, and a buffer takes every write.
	out.Write(unknownkeys.Restore(data.Bytes(), g.Unknown))
}
