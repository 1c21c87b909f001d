package playtab

import (
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/sides"
)

func (t *Tab) side(c core.Color) sides.Side {
	game := t.Game()
	side := sides.Side{Name: text.Player(game.Info, game.Seats, c), State: restingState(game, c)}
	if game.Position().Turn == c && !t.ended() {
		side.State = t.turnState()
	}
	if _, fallen := game.Clock.Fallen(); game.Clock.Timed() && (!fallen || t.ended()) {
		side.Clock = text.Clock(t.Session.Clock().Left[c])
	}
	return side
}

func (t *Tab) turnState() string {
	switch {
	case t.Session.Thinking():
		return text.T("Thinking…")
	case t.Session.Waiting():
		return text.T("Paused")
	}
	return text.T("Your move")
}

func restingState(game *core.Game, c core.Color) string {
	winner, decided := game.Position().Leader()
	switch {
	case game.Position().Over() && decided && winner == c:
		return text.T("Winner")
	case game.Seats[c] == core.Person && text.Player(game.Info, game.Seats, c) == text.Color(c):
		return text.T("Person")
	case game.Seats[c] == core.Person:
		return text.Color(c)
	case game.Info.Names[c] != "":
		return text.Bot(game.Seats[c])
	}
	return text.Kind(game.Seats[c])
}
