package gui

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/core/coretest"
)

// TestStormOfActionsWhileBotsThink checks that no order of actions and late answers breaks the game.
func TestStormOfActionsWhileBotsThink(t *testing.T) {
	items := []string{
		"Undo", "Redo", "Hint", "Move for me", "Move now", "Swap sides", "Restart", "Pause", "Resume", "Resume", "Step",
		"First position", "Previous move", "Next move", "Last position", "Next variation", "Show legal moves",
		"Level 1", "Level 6", "Level 12", "Random", "Centre", "Copy moves", "Paste a game",
	}
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 7))
			u := launch(t, t.TempDir(), "")
			late := u.file("late.txt", coretest.RandomLine(random, core.Start(), 50).Transcript())
			for range 400 {
				switch roll := random.IntN(100); {
				case roll < 40:
					u.menu(items[random.IntN(len(items))])
				case roll < 65 && !u.session.Game().Position().Over():
					u.click(coretest.RandomMove(random, u.session.Game().Position()).String())
				case roll < 70:
					u.click(core.Square(random.IntN(64)).String())
				case roll < 72:
					u.newGame([]string{"Against a bot", "Two people", "Two bots"}[random.IntN(3)])
				case roll < 74:
					u.files.Open(late)
				case roll < 75:
					u.menu("Set up a position…")
					u.menu("Undo")
					u.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
				default:
					u.landOneAnswer()
				}
				u.wantLegalState()
			}
		})
	}
}

// landOneAnswer runs what has been posted, up to the answer of whoever is thinking.
func (u *user) landOneAnswer() {
	at, game := u.session.Game().Current(), u.session.Game()
	u.session.MoveNow()
	u.waitFor("an answer", func() bool { return !u.session.Thinking() || u.session.Game() != game || game.Current() != at })
}

func (u *user) wantLegalState() {
	u.t.Helper()
	u.wantBoardInStep()
	game := u.session.Game()
	replayed, err := core.Replay(game.Current().Line())
	switch {
	case err != nil || replayed.Position() != game.Position() || game.Position().MustPass():
		u.t.Fatalf("the game is at %v, which its moves do not reach: %v", game.Position(), err)
	case u.session.BotsTurn() && !u.session.Waiting() && !u.session.Thinking():
		u.t.Fatal("a bot is to move and does not think")
	case u.session.Hint()&^game.Position().Moves() != 0:
		u.t.Fatal("the hint is for another position")
	case u.notice().Title == "The bot could not move":
		u.t.Fatal(u.notice().Body)
	}
}
