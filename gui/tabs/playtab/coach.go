package playtab

import (
	"context"
	"time"

	"othello/ai/coach/live"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/play"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// coachPatience is less than a bot waits before it replies anyway. On a computer that needs longer, the coach says nothing.
const coachPatience = 400 * time.Millisecond

// warning is what the coach has said of a move.
type warning struct {
	at  *core.Node
	why review.Explanation
}

// Coached has the coach look at the person's move before a bot thinks about its reply.
// A warning reaches the UI thread ahead of that reply, and pauses the game, which drops it.
func (t *Tab) Coached(bot play.Player) play.Player {
	if !t.Settings.Coach || !t.coach.Watches(t.Game()) {
		return bot
	}
	at := t.Game().End()
	before, move := at.Parent().Position(), at.Move()
	return play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		briefly, cancel := context.WithTimeout(ctx, coachPatience)
		defer cancel()
		if why, warned := live.Warning(briefly, t.Engine, before, move); warned {
			t.Post(func() { t.warn(warning{at, why}) })
		}
		return bot.Choose(ctx, turn)
	})
}

func (t *Tab) warn(w warning) {
	if t.Game().Current() == w.at && t.Session.Thinking() {
		t.warning = w
		t.coach.Spoke()
		t.Session.Pause()
	}
}

// warned reports whether the game waits for an answer to the coach.
func (t *Tab) warned() bool {
	return t.warning.at == t.Game().Current() && t.warning.at == t.Game().End() && t.Session.Waiting()
}

func (t *Tab) warningNotice() look.Notice {
	return look.Notice{
		Tone: look.Notable, Title: text.T("Think again about %v", t.warning.at.Move()),
		Body: text.Explanation(review.Explanation{Reason: t.warning.why.Reason}),
		Answers: []look.Answer{
			{Label: text.T("Take it back"), Do: func() { t.Set.Do(t.Actions.Undo) }, Bright: true},
			{Label: text.T("Play on"), Do: func() { t.Set.Do(t.Actions.Pause) }},
		},
	}
}
