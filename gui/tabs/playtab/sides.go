package playtab

import (
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/sides"
)

func (t *Tab) side(c core.Color) sides.Side {
	game, players := t.Game(), t.Session.Players()
	side := sides.Side{Name: text.Player(players, c), State: t.restingState(players[c], c)}
	result := t.resultOnShow()
	side.Idle = result.Known
	if winner, decided := result.Winner(); decided && winner == c {
		side.State = text.T("Winner")
	} else if game.Position().Turn == c && !result.Known {
		side.State = t.turnState()
	}
	if game.Clock.Timed() && game.Current().OnMainLine() {
		clock := t.Session.Clock()
		side.Clock, side.Low = text.Clock(clock.Left[c]), clock.Low(c) && (!game.Finished() || clock.Left[c] <= 0)
	}
	return side
}

func (t *Tab) turnState() string {
	switch {
	case t.Session.Thinking():
		return text.T("Thinking…")
	case t.Session.ShowsRecord():
		return text.T("To move")
	case t.Session.Waiting():
		return text.T("Paused")
	}
	return text.T("Your move")
}

// restingState says what the name leaves open.
func (t *Tab) restingState(player core.Player, c core.Color) string {
	switch {
	case player.Bot != core.Unseated && player.Name != "":
		return text.Bot(player.Bot)
	case player.Bot != core.Unseated:
		return text.Kind(player.Bot)
	case player.Name != "" || player.You:
		return text.Color(c)
	case t.Session.ShowsRecord():
		return ""
	}
	return text.T("Person")
}
