package playtab

import (
	"othello/core"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

const longestComment = 200

// status is the most useful thing to say about the game as it stands.
func (t *Tab) status() look.Notice {
	game := t.Session.Game()
	now := game.Current()
	notice := look.Notice{Body: story(now)}
	offer := func(a *action.Action) { notice.Button, notice.Do = a.Label, func() { t.Set.Do(a) } }
	switch {
	case t.resultOnShow().Known && t.Session.Hint() == 0:
		result, players := t.resultOnShow(), t.Session.Players()
		notice = look.Notice{Tone: look.Notable, Title: text.Outcome(result, players), Body: text.Ending(result, players, now.Position())}
		if !now.OnMainLine() {
			notice.Body += "\n" + t.asideNote()
		}
		offer(t.Review)
		return notice
	case t.Session.Hint() != 0:
		notice.Tone, notice.Title = look.Notable, text.T("Hint: try %v", t.Session.Hint().First())
		notice.Body = text.Explanation(t.hintFound.about(now.Position()).Explanation)
	case now.IsPass():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Mover())
	case t.personJustPassed():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Previous().Mover())
	case now.Previous() == nil && t.Session.PersonsTurn() && now.Comment == "":
		notice.Title, notice.Body = story(now), text.T("Click a square that traps discs between two of yours.")
	case !now.OnMainLine() && t.Session.PlaysAside():
		notice.Body += "\n" + t.asideNote()
	case now == game.End() && t.Session.ShowsRecord() && t.Session.PersonsTurn() && t.Session.People() == 1:
		notice.Body += "\n" + text.T("Make a move to play on against %s.", text.Bot(t.Session.Seats()[now.Position().Turn.Other()]))
	}
	if t.Session.Waiting() && !t.Session.Thinking() && (now == game.End() || !t.Session.ShowsRecord()) {
		offer(t.Actions.Resume)
	}
	return notice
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
func story(now *core.Node) string {
	played := now.Played()
	switch {
	case played.Comment != "":
		return text.Plain(played.Comment, longestComment)
	case played.Parent() == nil:
		return text.Starts(now.Position().Turn)
	}
	return text.Move(played)
}
