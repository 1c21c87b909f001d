package text

import (
	"fmt"
	"strconv"

	"othello/ai/coach/ladder"
	"othello/core"
)

// Outcome announces a known result.
func Outcome(result core.Result, players [2]core.Player) string {
	winner, decided := result.Winner()
	switch {
	case !decided:
		return T("It is a draw")
	case players[winner].You:
		return T("You win")
	case players[winner.Other()].You:
		return T("You lose")
	}
	return pick(winner, T("Black wins"), T("White wins"))
}

// Ending says how a game came to a known result.
func Ending(result core.Result, players [2]core.Player, end core.Position) string {
	winner, _ := result.Winner()
	switch you := players[winner.Other()].You; {
	case result.Ending == core.OnTheBoard:
		return Counts(end)
	case result.Ending == core.Resigned && you:
		return T("You resigned.")
	case result.Ending == core.OutOfTime && you:
		return T("Your time ran out.")
	case result.Ending != core.AsRecorded:
		return T("%s.", Result(result, end))
	case result.WinnerOnly || result.Lead == 0:
		return T("That is the recorded result.")
	}
	return T("The recorded score is %s.", Result(result, end))
}

// Result is how a game came out, in a list: its score, or else the words for it.
func Result(recorded core.Result, end core.Position) string {
	result := core.Outcome(recorded, end)
	winner, decided := result.Winner()
	switch {
	case !result.Known:
		return T("Unfinished")
	case result.Ending == core.OnTheBoard:
		return fmt.Sprintf("%d–%d", end.Count(core.Black), end.Count(core.White))
	case !decided:
		return T("Draw")
	case result.Ending == core.Resigned:
		return pick(winner, T("White resigned"), T("Black resigned"))
	case result.Ending == core.OutOfTime:
		return pick(winner, T("White lost on time"), T("Black lost on time"))
	case result.WinnerOnly:
		return pick(winner, T("Black wins"), T("White wins"))
	}
	return fmt.Sprintf("%d–%d", 32+result.Lead/2, 32-result.Lead/2)
}

// Resigns says what resigning does between two people.
func Resigns(c core.Color) string {
	return pick(c, T("Black gives up, and White wins."), T("White gives up, and Black wins."))
}

// Standing says whether a game counts. It is empty unless a person played it here against a level.
func Standing(game *core.Game) string {
	if _, _, againstLevel := ladder.Opponent(game.Seats); !againstLevel || game.Record.Origin != core.Played {
		return ""
	}
	switch game.Record.Standing {
	case core.Counts:
		return T("This game counts towards your record.")
	case core.Counted:
		return T("This game is in your record.")
	case core.Helped:
		return T("Played with help, so it does not count towards your record.")
	}
	return T("This game does not count towards your record.")
}

// OwnRating gives the user's rating, and how far a game has just moved it.
func OwnRating(rating, gain int) string {
	switch number := strconv.Itoa(rating); {
	case gain > 0:
		return T("Your rating is %s, up %d", number, gain)
	case gain < 0:
		return T("Your rating is %s, down %d", number, -gain)
	default:
		return T("Your rating is %s", number)
	}
}
