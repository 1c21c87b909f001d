package exploretab

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/core/play"
	"othello/gui/dialogs/modal"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// longestLine is the most moves on the board that still count as an opening.
const longestLine = 24

// askPractice offers the named openings, after the line on the board.
func (t *Tab) askPractice() {
	t.Stage.Select(t)
	openings, chosen, side := opening.All(), 0, core.Black
	line := t.game.Current().Line()
	if named, known := opening.At(line.End()); known {
		chosen = slices.IndexFunc(openings, func(o opening.Opening) bool { return o.Name == named.Name })
	} else if len(line.Moves) > 1 && len(line.Moves) <= longestLine && !line.End().Over() {
		openings = append([]opening.Opening{{Name: text.T("The line on the board"), Line: line}}, openings...)
	}
	var options []look.Option[int]
	for i, o := range openings {
		options = append(options, look.Option[int]{Value: i, Label: o.Name})
	}
	moves := look.NewLabel("", look.Caption)
	describe := func() { moves.SetText(text.Squares(openings[chosen].Line.Moves)) }
	describe()
	t.Dialogs.Show(modal.Dialog{
		Title: text.T("Practise an opening"), Size: fyne.NewSize(520, 0),
		Content: look.Pad(look.Stack(look.Gap,
			look.Field(text.T("Opening"), look.NewSelect(&chosen, describe, options...)), moves,
			look.Field(text.T("Your side"), look.NewChoice(&side, nil, look.Colors()...))), 0, 4),
		Confirm: text.T("Start"), OnConfirm: func() { t.practise(openings[chosen], side) },
	})
}

func (t *Tab) practise(o opening.Opening, side core.Color) {
	drill := practice.Drill{Engine: t.Engine, Line: o.Line, Side: side, Played: t.Collections.index.Frequencies}
	t.Exercises.Open(exercise.Exercise{
		Title: o.Name, Prompt: text.T("Play the line from memory, and then find good moves for a while."),
		Start: core.Line{Start: o.Line.Start}, Side: side,
		Judge: func(ctx context.Context, p core.Position, move core.Square) (exercise.Feedback, error) {
			judged, err := drill.Judge(ctx, p, move)
			if err != nil || !judged.Slip {
				return exercise.Feedback{Right: true}, err
			}
			say := text.T("%v is better here. This position now waits in Train.", judged.Best)
			if judged.OnLine {
				say = text.T("The line goes on with %v. This position now waits in Train.", judged.Best)
			}
			slip, now := home.Drill{Position: p, Accepted: judged.Accepted, Played: move, Source: home.FromOpening, Origin: o.Name}, time.Now()
			return exercise.Feedback{Say: say, Correction: judged.Best.Bit(), Heard: func() {
				t.Collections.Train(func(progress *home.Progress) { progress.Add(now, slip) })
			}}, nil
		},
		Answer: func(ctx context.Context, p core.Position) (core.Bitboard, error) {
			if onLine := drill.LineMoves(p); onLine != 0 {
				return onLine, nil
			}
			values, err := practice.Values(ctx, t.Engine, p)
			if err != nil {
				return 0, err
			}
			return values[0].Square.Bit(), nil
		},
		Opponent: play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) { return drill.Choose(ctx, turn.Line) }),
		Done:     drill.Done, Praise: func(core.Position) string {
			return text.T("You are through the opening. The replies differ each time.")
		},
		NextLabel: text.T("Again"), Next: func() { t.practise(o, side) },
	})
}
