package persist

import (
	"encoding/json"
	"math/bits"
	"strconv"
	"strings"

	"othello/core"
)

// egaroucid is Egaroucid's saved game: JSON with each position under its number of discs.
type egaroucid struct{ oneGame }

type egaroucidFile map[string]json.RawMessage

type egaroucidFacts struct {
	Black      string `json:"black_player"`
	White      string `json:"white_player"`
	BlackDiscs int    `json:"black_discs"`
	WhiteDiscs int    `json:"white_discs"`
	Date, Memo string
}

func (egaroucid) recognise(text string) bool {
	start := head(text, 4096)
	return isJSONObject(text) && strings.Contains(start, `"board_player"`) && !strings.Contains(start, `"format"`)
}

func (egaroucid) read(d *draft) *Fault {
	var file egaroucidFile
	var facts egaroucidFacts
	if fault := decodeJSON(d, &facts); fault != nil {
		return fault
	}
	if fault := decodeJSON(d, &file); fault != nil {
		return fault
	}
	d.info.Names = [2]string{trimSpace(facts.Black), trimSpace(facts.White)}
	d.info.Date = strings.ReplaceAll(strings.ToValidUTF8(head(facts.Date, len("2006_01_02")), ""), "_", "-")
	d.info.Result = countsResult(facts.BlackDiscs, facts.WhiteDiscs)
	d.comment(trimSpace(facts.Memo))
	started := false
	for discs := range 65 {
		key := strconv.Itoa(discs)
		if file[key] == nil {
			continue
		}
		p, ok := egaroucidPosition(file[key])
		if !ok {
			return newFault(Unexpected, key)
		}
		if !started {
			d.begin(p)
		} else if fault := playTo(d, p); fault != nil {
			return fault
		}
		started = true
	}
	if !started {
		return newFault(Empty)
	}
	return nil
}

// egaroucidPosition reads two bitboards whose highest bit is a1.
func egaroucidPosition(text json.RawMessage) (core.Position, bool) {
	var stored struct {
		Mover    uint64 `json:"board_player"`
		Opponent uint64 `json:"board_opponent"`
		Player   core.Color
	}
	err := json.Unmarshal(text, &stored)
	return core.Position{
		Mover: core.Bitboard(bits.Reverse64(stored.Mover)), Opponent: core.Bitboard(bits.Reverse64(stored.Opponent)), Turn: stored.Player,
	}, err == nil && stored.Mover&stored.Opponent == 0 && stored.Mover|stored.Opponent != 0 && stored.Player <= core.White
}

// playTo makes the move that leads to a board. There is none after the board was edited.
func playTo(d *draft, next core.Position) *Fault {
	s := (d.position.Empties() &^ next.Empties()).First()
	if after, err := d.position.Advance(s); err != nil || after != next.WithTurn(after.Turn) {
		return d.moveFault(BoardJumps)
	}
	return d.play(s)
}
