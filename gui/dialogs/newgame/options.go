package newgame

import (
	"othello/ai"
	"othello/ai/coach/ladder"
	"othello/ai/starts"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// unusualOptions names what has been chosen behind More, so that it surprises nobody.
func unusualOptions(choice home.NewGame) string {
	var chosen []string
	for _, option := range startOptions()[1:] {
		if option.Value == choice.Start && (choice.Bots == 1 || !choice.Start.Repertoire) {
			chosen = append(chosen, option.Label)
		}
	}
	if choice.WhiteFirst && choice.Start.AnyoneBegins() {
		chosen = append(chosen, text.T("White moves first"))
	}
	if choice.Minutes > 0 && choice.IncrementSeconds > 0 {
		chosen = append(chosen, text.T("%s added for each move", text.Seconds(choice.IncrementSeconds)))
	}
	return look.Dotted(chosen...)
}

func amounts(none string, name func(int) string, values ...int) []look.Option[int] {
	options := []look.Option[int]{{Label: none}}
	for _, value := range values {
		options = append(options, look.Option[int]{Value: value, Label: name(value)})
	}
	return options
}

func startOptions() []look.Option[home.Start] {
	options := []look.Option[home.Start]{
		{Label: text.T("Standard")},
		{Value: home.Start{Mirrored: true}, Label: text.T("Mirrored")},
		{Value: home.Start{Opening: true}, Label: text.T("A random balanced opening")},
		{Value: home.Start{Repertoire: true}, Label: text.T("My repertoire: the bot plays into it (not rated)")},
	}
	for corners := 1; corners <= starts.MaxHandicap; corners++ {
		label := text.N(corners, "A handicap of %d corner", "A handicap of %d corners", corners)
		options = append(options, look.Option[home.Start]{Value: home.Start{Corners: corners}, Label: label})
	}
	return options
}

// recordLine gives the chosen level's rating, the person's record against it, and the level to try.
func recordLine(settings home.Settings) string {
	level, isLevel := ai.ParseLevel(string(settings.Level))
	if !isLevel {
		return ""
	}
	line := text.Rating(level)
	if tally := settings.Record[settings.Level]; tally.Games() > 0 {
		line += " · " + text.T("You: %d won, %d drawn, %d lost", tally.Wins, tally.Draws, tally.Losses)
	}
	if next, suggested := ladder.Suggested(settings.Record); suggested && next != level {
		line += " · " + text.T("Suggested: level %d", int(next))
	}
	return line
}
