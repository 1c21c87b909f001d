package persist

import (
	"encoding/json"
	"iter"
	"strings"

	"othello/core"
)

// quest is the JSON of an Othello Quest game: the site's download, or the app's message around it.
type quest struct{}

type questFile struct {
	questGame
	Args []questGame
}

type questGame struct {
	Created string
	Players []struct{ Name string }
	// Position is nil in a message that is not a game.
	Position *struct {
		// StartPos has the dealt moves of an XOT game.
		StartPos string
		// An entry has a move in M, or the game's end in S.
		Moves []struct{ M, S string }
	}
}

// recognise looks past a label, or the bracket of a list.
func (quest) recognise(text string) bool {
	before, start, _ := strings.Cut(head(text, 4096), "{")
	has := func(key string) bool { return strings.Contains(start, `"`+key+`"`) }
	return isJSONObject("{"+start) && len(trimSpace(before)) < 200 && !strings.ContainsAny(before, `"(`) && !has("format") &&
		(has("args") || has("gtype") || has("startPos") || has("position") && has("m"))
}

// split finds each outermost object.
func (quest) split(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for end := 0; strings.Contains(text[end:], "{"); {
			start := end + strings.IndexByte(text[end:], '{')
			decoder := json.NewDecoder(strings.NewReader(head(text[start:], MaxGameSize)))
			if end = len(text); decoder.Decode(new(json.RawMessage)) == nil {
				end = start + int(decoder.InputOffset())
			}
			if !yield(span{start: start, end: end}) {
				return
			}
		}
	}
}

func (quest) read(d *draft) *Fault {
	var file questFile
	if fault := decodeJSON(d, &file); fault != nil {
		return fault
	}
	game := file.questGame
	if len(file.Args) > 0 {
		game = file.Args[0]
	}
	if game.Position == nil {
		return newFault(Empty)
	}
	d.info.Date, _, _ = strings.Cut(game.Created, "T")
	for c, player := range game.Players[:min(len(game.Players), 2)] {
		d.info.Names[c] = trimSpace(player.Name)
	}
	if fault := dealOpening(d, game.Position.StartPos); fault != nil {
		return fault
	}
	for _, entry := range game.Position.Moves {
		if fault := playQuestMove(d, entry.M); fault != nil {
			return fault
		}
		// The entry speaks of the side to move.
		if how := endingOfWords(entry.S); strings.HasPrefix(entry.S, "LOSE:") && !d.position.Over() {
			d.info.Result = core.LostBy(d.position.Settled().Turn, how)
		}
	}
	return nil
}

// dealOpening plays the squares of a text, whatever separates them.
func dealOpening(d *draft, opening string) *Fault {
	for rest := opening; rest != ""; rest = rest[1:] {
		if s, size := leadingMove(rest); size > 0 && s != core.Pass {
			if fault := d.play(s); fault != nil {
				return fault
			}
		}
	}
	if d.info.Dealt = d.played(); d.info.Dealt == 0 && trimSpace(opening) != "" {
		return newFault(Unsupported, opening)
	}
	return nil
}

func playQuestMove(d *draft, move string) *Fault {
	switch s, ok := wholeMove(move); {
	case move == "":
		return nil
	case move == "-":
		return d.pass()
	case ok:
		return d.play(s)
	}
	return d.moveFault(NotAMove, move)
}
