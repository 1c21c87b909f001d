package persist

import (
	"strings"

	"othello/core"
)

// quest is the JSON that the Othello Quest app gives for a game.
type quest struct{ oneGame }

type questFile struct {
	Args []struct {
		Created string
		Players []struct{ Name string }
		// Position is nil in a message that is not a game.
		Position *struct {
			Moves []struct{ M string }
		}
	}
}

func (quest) recognise(text string) bool {
	start := head(text, 1024)
	return isJSONObject(text) && strings.Contains(start, `"args"`) && !strings.Contains(start, `"format"`)
}

func (quest) read(d *draft) *Fault {
	var file questFile
	if fault := decodeJSON(d, &file); fault != nil {
		return fault
	}
	if len(file.Args) == 0 || file.Args[0].Position == nil {
		return newFault(Empty)
	}
	game := file.Args[0]
	d.info.Date, _, _ = strings.Cut(game.Created, "T")
	for c, player := range game.Players[:min(len(game.Players), 2)] {
		d.info.Names[c] = cleanValue(player.Name)
	}
	for _, move := range game.Position.Moves {
		s, ok := wholeMove(move.M)
		switch {
		case move.M == "": // An event with no move, such as a resignation.
			continue
		case move.M == "-":
			s = core.Pass
		case !ok:
			return d.moveFault(NotAMove, move.M)
		}
		if fault := d.play(s); fault != nil {
			return fault
		}
	}
	return nil
}
