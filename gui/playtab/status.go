package playtab

import (
	"othello/core"
	"othello/gui/action"
	"othello/gui/look"
	"othello/gui/text"
)

const longestComment = 200

// status is the most useful thing to say about the game as it stands.
func (t *Tab) status() look.Notice {
	game := t.session.Game()
	now := game.Current()
	notice := look.Notice{Body: story(now)}
	offer := func(a *action.Action) { notice.Button, notice.Do = a.Label, func() { t.set.Do(a) } }
	switch {
	case now.Position().Over():
		notice = look.Notice{Tone: look.Notable, Title: text.Outcome(game), Body: text.Counts(now.Position())}
		offer(t.actions.Rematch)
		return notice
	case t.session.Hint() != 0:
		notice.Tone, notice.Title = look.Notable, text.T("Hint: try %v", t.session.Hint().First())
	case now.IsPass():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Mover())
	case t.personJustPassed():
		notice.Tone, notice.Title = look.Notable, text.Passed(now.Previous().Mover())
	case now.Previous() == nil && t.session.PersonsTurn() && now.Comment == "":
		notice.Title, notice.Body = story(now), text.T("Click a square that traps discs between two of yours.")
	}
	if t.session.Waiting() && !t.session.Thinking() {
		offer(t.actions.Resume)
	}
	return notice
}

// personJustPassed keeps a pass on show after the bot's next move, which follows too soon to read it.
func (t *Tab) personJustPassed() bool {
	game := t.session.Game()
	before := game.Current().Previous()
	return before != nil && before.IsPass() && t.session.People() == 1 && game.Seats[before.Mover()] == core.Person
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
