package playtab

import (
	"strings"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

const longestComment = 200

// status is the most useful thing to say about the game as it stands.
func (t *Tab) status() look.Notice {
	game, players := t.Game(), t.Session.Players()
	now := game.Current()
	switch result := t.resultOnShow(); {
	case t.warned():
		return t.warningNotice()
	case t.Session.Hint() != 0:
		return look.Notice{
			Tone: look.Notable, Title: text.T("Hint: try %v", t.Session.Hint().First()),
			Body: text.Explanation(t.hintFound.about(now.Position()).Explanation),
		}
	case result.Known && now == game.End():
		return look.Notice{Tone: look.Notable, Title: text.Outcome(result, players), Body: lines(text.Ending(result, players, now.Position()), t.uncountedNote())}
	case result.Known:
		return look.Notice{Tone: look.Notable, Title: text.Outcome(result, players), Body: lines(text.Counts(now.Position()), t.asideNote())}
	}
	notice := t.progress()
	if t.Session.Waiting() && !t.Session.Thinking() && t.Session.People() > 0 && (now == game.End() || !t.Session.ShowsRecord()) {
		if notice.Title == "" && game.Clock.Timed() && !game.Finished() {
			notice.Title = text.T("Paused")
		}
		notice.Button, notice.Do = text.T("Resume"), func() { t.Set.Do(t.Actions.Pause) }
	}
	return notice
}

// progress tells of the latest move in a game that goes on.
func (t *Tab) progress() look.Notice {
	now, players := t.Game().Current(), t.Session.Players()
	notice := look.Notice{Body: t.story()}
	switch {
	case now.IsPass():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Mover(), players)
	case t.personJustPassed():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Previous().Mover(), players)
	case now.Previous() == nil && t.Session.PersonsTurn() && now.Comment == "" && !t.Session.ShowsRecord():
		notice.Title, notice.Body = t.story(), text.T("Click a square that traps discs between two of yours.")
	case !now.OnMainLine() && t.Session.PlaysAside():
		notice.Body = lines(notice.Body, t.asideNote())
	case now == t.Game().End() && t.Session.ShowsRecord() && t.Session.PersonsTurn() && t.Session.People() == 1:
		notice.Body = lines(notice.Body, text.T("Make a move to play on against %s.", text.Bot(t.Session.Seats()[now.Position().Turn.Other()])))
	}
	return notice
}

func lines(first, second string) string { return strings.TrimSpace(first + "\n" + second) }

// uncountedNote is empty unless the game is one against a level that stays out of the record.
func (t *Tab) uncountedNote() string {
	// A game of the first release has no standing, though it may have been counted.
	if record := t.Game().Record; record.Standing != core.Helped && (record.Standing != core.Unrated || t.ending.last != t.Game()) {
		return ""
	}
	return text.Standing(t.Game())
}

func (t *Tab) asideNote() string { return text.T("This is a variation: the game stays as it was.") }

// resultOnShow is the game's at its end, and at the end of any other line that of the board.
func (t *Tab) resultOnShow() core.Result {
	if game := t.Game(); game.Current() == game.End() {
		return game.Result()
	}
	return core.Outcome(core.Result{}, t.Game().Position())
}

// personJustPassed keeps a pass on show after the bot's next move, which follows too soon to read it.
func (t *Tab) personJustPassed() bool {
	game := t.Session.Game()
	before := game.Current().Previous()
	return before != nil && before.IsPass() && t.Session.Players()[before.Mover()].You
}

// story is the comment on the last move, or else a description of it.
func (t *Tab) story() string {
	game := t.Game()
	switch played := game.Current().Played(); {
	case played.Comment != "":
		return text.Plain(played.Comment, longestComment)
	case played.Parent() == nil:
		return text.Starts(game.Position().Turn, t.Session.Players())
	case game.IsDealt(played) && game.Record.ChosenStart && played.Number() == game.Info.Dealt:
		return text.T("The game begins from this position.")
	case game.IsDealt(played):
		return text.T("The opening moves were dealt.")
	default:
		return text.Move(played, t.Session.Players())
	}
}
