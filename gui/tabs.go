package gui

import (
	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/opening"
	"othello/gui/shell/action"
	"othello/gui/shell/analysis"
	"othello/gui/shell/stage"
	"othello/gui/tabs/arenatab"
	"othello/gui/tabs/exercise"
	"othello/gui/tabs/exploretab"
	"othello/gui/tabs/gamestab"
	"othello/gui/tabs/playtab"
	"othello/gui/tabs/reviewtab"
	"othello/gui/tabs/traintab"
	"othello/gui/text"
)

type tabs struct {
	play    *playtab.Tab
	review  *reviewtab.Tab
	train   *traintab.Tab
	explore *exploretab.Tab
	games   *gamestab.Tab
	// arena has no place in the bar: it opens from its menu.
	arena *arenatab.Tab
}

func (t tabs) named() []stage.Tab {
	return []stage.Tab{
		{Name: text.T("Play"), Page: t.play}, {Name: text.T("Review"), Page: t.review}, {Name: text.T("Train"), Page: t.train},
		{Name: text.T("Explore"), Page: t.explore}, {Name: text.T("Games"), Page: t.games},
	}
}

func (t tabs) close() {
	t.games.Close()
	t.arena.Close()
	t.explore.Close()
}

func (w *window) buildTabs(engine *ai.Engine) {
	settings := &w.store.Settings
	analyzer, viewer := analysis.New(engine, w.post, w.stage.Refresh), analysis.NewViewer(w.stage, w.session, w.post)
	exercises := exercise.New(w.stage, settings, w.post, w.announce)
	study := func(game *core.Game) { w.files.Show(game, func() { w.stage.Select(w.tabs.review) }) }
	w.tabs.play = playtab.New(playtab.Config{
		Session: w.session, Engine: engine, Stage: w.stage, Set: w.actions, Settings: settings, Post: w.post,
		Analysis:  analysis.NewSwitch(false, analyzer, viewer),
		NewGame:   &action.Action{Label: text.T("New game"), Shortcut: action.Command(fyne.KeyN), Run: w.host.AskNewGame},
		Rematch:   &action.Action{Label: text.T("Rematch"), Run: w.host.Restart},
		Players:   &action.Action{Label: text.T("Players…"), Enabled: w.playing, Run: w.host.AskPlayers},
		Details:   &action.Action{Label: text.T("Game details…"), Shortcut: action.Command(fyne.KeyD), Enabled: w.showsOwnGame, Run: w.host.AskDetails},
		Review:    &action.Action{Label: text.T("Review"), Run: func() { w.stage.Select(w.tabs.review) }},
		Learn:     &action.Action{Label: text.T("Learn in two minutes"), Run: func() { w.tabs.train.Introduce(w.host.PlayFirstGame) }},
		PlayLevel: w.host.PlayLevel, SetPace: w.host.SetWatchPace,
	})
	w.tabs.review = reviewtab.New(reviewtab.Config{
		Session: w.session, Engine: engine, Stage: w.stage, Set: w.actions, Dialogs: w.dialogs, Post: w.post,
		Analysis: analysis.NewSwitch(false, analyzer, viewer), Viewer: viewer, Exercises: exercises, Store: w.store,
		PlayFrom: w.host.PlayFrom, Lesson: func(k concept.Kind) { w.tabs.train.Teach(k) },
	})
	w.tabs.train = traintab.New(traintab.Config{
		Engine: engine, Stage: w.stage, Exercises: exercises, Store: w.store, Post: w.post, Moved: w.announce,
		Study: func(game *core.Game, withValues bool) {
			w.tabs.review.Analysis.On = w.tabs.review.Analysis.On || withValues
			w.files.Show(game, func() {
				w.stage.Select(w.tabs.review)
				if !withValues {
					w.tabs.review.GoTo(w.tabs.review.Place()) // a mistake that is gone to shows the position before it
				}
			})
		},
	})
	w.tabs.explore = exploretab.New(exploretab.Config{
		Engine: engine, Stage: w.stage, Set: w.actions, Files: w.files, Store: w.store, Exercises: exercises, Post: w.post,
		Collections: exploretab.NewCollections(w.store, w.stage, w.files),
		Studied:     func() *core.Node { return w.studied }, PlayFrom: w.host.PlayFrom, Study: study,
	})
	w.tabs.review.OpeningMoment, w.tabs.review.AddLine = w.openingMoment, w.tabs.explore.Actions.OfferLine
	w.tabs.train.Openings = &traintab.Offer{Caption: w.tabs.explore.Caption, Due: w.tabs.explore.Due, Open: w.tabs.explore.Practise}
	w.tabs.games = gamestab.New(gamestab.Config{
		Session: w.session, Stage: w.stage, Set: w.actions, Files: w.files, Store: w.store, Post: w.post,
		ShowReview: func() { w.stage.Select(w.tabs.review) }, Practise: w.tabs.train.Practise, Quiet: w.quiet,
	})
	w.files.AddAll = w.tabs.games.AddAll
	w.tabs.arena = arenatab.New(arenatab.Config{
		Stage: w.stage, Set: w.actions, Dialogs: w.dialogs, Files: w.files, Store: w.store, Roster: w.roster, Post: w.post, Study: study,
	})
	w.stage.SetTabs(w.tabs.named()...)
}

// openingMoment is where a game left the user's repertoire, or the book.
func (w *window) openingMoment(game *core.Game) (reviewtab.Moment, bool) {
	d, left := practice.Left(game, w.tabs.explore.Openings().For)
	if !left {
		return reviewtab.Moment{}, false
	}
	moves := game.MainLine().Moves
	named, _ := opening.Latest(core.Line{Start: game.Root().Position(), Moves: moves[:d.Played]})
	words, note := text.Departure(d)
	return reviewtab.Moment{Move: game.Root().Find(moves[:d.Played+1]), Words: words, Aside: named.Name, Note: note}, true
}

func (w *window) playing() bool { return w.stage.Page() == w.tabs.play }

// quiet reports whether nothing searches, or is about to: the other tabs do so as the user moves.
func (w *window) quiet() bool {
	atRest := w.playing() && !w.tabs.play.Analysis.On && !w.session.Ticking()
	return (atRest || w.stage.Page() == w.tabs.games) && !w.session.Thinking() && !w.tabs.arena.Running()
}

func (w *window) showsOwnGame() bool { return w.playing() || w.stage.Page() == w.tabs.review }

// analysis is that of the page on show, or nil if it has none.
func (w *window) analysis() *analysis.Switch {
	switch w.stage.Page() {
	case w.tabs.play:
		return w.tabs.play.Analysis
	case w.tabs.review:
		return w.tabs.review.Analysis
	}
	return nil
}
