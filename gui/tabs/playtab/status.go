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
	case now.Position().Over():
		notice = look.Notice{Tone: look.Notable, Title: text.Outcome(game), Body: text.Counts(now.Position())}
		offer(t.Review)
		return notice
	case t.ended():
		loser, _ := game.Clock.Fallen()
		notice = look.Notice{Tone: look.Notable, Title: text.OutOfTime(loser), Body: text.T("You can play on without the clock.")}
		if t.Session.PersonsTurn() {
			offer(t.Review)
		}
	case t.Session.Hint() != 0:
		notice.Tone, notice.Title = look.Notable, text.T("Hint: try %v", t.Session.Hint().First())
		notice.Body = text.Explanation(t.hintFound.about(now.Position()).Explanation)
	case now.IsPass():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Mover())
	case t.personJustPassed():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Previous().Mover())
	case now.Previous() == nil && t.Session.PersonsTurn() && now.Comment == "":
		notice.Title, notice.Body = story(now), text.T("Click a square that traps discs between two of yours.")
	}
	if t.Session.Waiting() && !t.Session.Thinking() {
		offer(t.Actions.Resume)
	}
	return notice
}

// ended reports whether the place on show is the end of the game, by its last move or by the clock.
func (t *Tab) ended() bool {
	game := t.Game()
	_, fallen := game.Clock.Fallen()
	return game.Position().Over() || (fallen && game.Info.Result.Known && game.Current().Next() == nil)
}

// personJustPassed keeps a pass on show after the bot's next move, which follows too soon to read it.
func (t *Tab) personJustPassed() bool {
	game := t.Session.Game()
	before := game.Current().Previous()
	return before != nil && before.IsPass() && t.Session.People() == 1 && game.Seats[before.Mover()] == core.Person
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
