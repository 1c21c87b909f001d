package persist

import (
	"regexp"
	"slices"

	"othello/core"
)

// storedRecord is what a game is to the user, and how it ended, in our own format.
type storedRecord struct {
	ID          string `json:"id,omitempty"`
	Origin      string `json:"origin,omitempty"`
	Mine        string `json:"mine,omitempty"`
	Standing    string `json:"standing,omitempty"`
	Dealt       int    `json:"dealt,omitempty"`
	ChosenStart bool   `json:"chosen_start,omitempty"`
	Steered     bool   `json:"steered,omitempty"`
	Unfiled     bool   `json:"unfiled,omitempty"`
	BlackLead   *int   `json:"black_lead,omitempty"`
	WinnerOnly  bool   `json:"winner_only,omitempty"`
	Ending      string `json:"ending,omitempty"`
}

// The words for each value.
var (
	originWords   = []string{core.Opened: "opened", core.Added: "added", core.Played: "played"}
	standingWords = []string{core.Unrated: "", core.Counts: "counts", core.Counted: "counted", core.Helped: "helped"}
	endingWords   = []string{core.AsRecorded: "", core.OnTheBoard: "", core.Resigned: "resigned", core.OutOfTime: "time"}
	sidesWords    = []string{"", "black", "white", "both"}
	allSides      = []core.Sides{{}, {core.Black: true}, {core.White: true}, {true, true}}
)

// soundID is safe in a file's name.
var soundID = regexp.MustCompile(`^[0-9a-f]{16}$`)

func storeRecord(g *core.Game) storedRecord {
	r, result := g.Record, g.Info.Result
	stored := storedRecord{
		ID: r.ID, Origin: originWords[r.Origin], Mine: sidesWords[slices.Index(allSides, r.Mine)], Standing: standingWords[r.Standing],
		Dealt: g.Info.Dealt, ChosenStart: r.ChosenStart, Steered: r.Steered, Unfiled: r.Unfiled,
	}
	if result.Known {
		stored.BlackLead, stored.WinnerOnly, stored.Ending = &result.Lead, result.WinnerOnly, endingWords[result.Ending]
	}
	return stored
}

// readRecord needs the draft's seats, clock and other facts. A word that it does not know reads as none.
func (s storedRecord) readRecord(d *draft) {
	value := func(words []string, word string) int { return max(slices.Index(words, word), 0) }
	d.record = core.Record{
		Origin: core.Origin(value(originWords, s.Origin)), Mine: allSides[value(sidesWords, s.Mine)],
		Standing: core.Standing(value(standingWords, s.Standing)), ChosenStart: s.ChosenStart, Steered: s.Steered, Unfiled: s.Unfiled,
	}
	if soundID.MatchString(s.ID) {
		d.record.ID = s.ID
	}
	d.info.Dealt = max(s.Dealt, 0)
	if s.BlackLead != nil && s.WinnerOnly {
		d.info.Result = winnerResult(*s.BlackLead)
	} else if s.BlackLead != nil {
		d.info.Result = leadResult(*s.BlackLead)
	}
	d.info.Result = endedBy(d.info.Result, core.Ending(value(endingWords, s.Ending)))
	if s.Origin == "" {
		inferRecord(d)
	}
}

// inferRecord is for a file of the first release, which has no record. That release dated the games
// played in it, and gave seats to every game that it opened.
func inferRecord(d *draft) {
	playedHere := d.info.Date != "" && d.info.Event+d.info.Site == ""
	for c, seat := range d.seats {
		playedHere = playedHere && (seat == core.Person || seat.IsBot() && d.info.Names[c] == "")
	}
	if playedHere {
		d.record.Origin, d.record.Mine = core.Played, core.People(d.seats)
	}
	if loser, fallen := d.clock.Fallen(); fallen && d.info.Result == core.LostBy(loser, core.AsRecorded) {
		d.info.Result.Ending = core.OutOfTime
	}
}
