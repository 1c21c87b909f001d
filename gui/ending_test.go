package gui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/core/coretest"
	"othello/gui/widgets/look"
)

// resumeRated puts up a game that counts, with the person as Black.
func (u *user) resumeRated(transcript string, level core.Seat) {
	game := coretest.Game(u.t, transcript)
	game.Seats = [2]core.Seat{core.Person, level}
	game.Record = core.Record{ID: core.NewID(), Origin: core.Played, Mine: core.People(game.Seats), Standing: core.Counts}
	u.host.Resume(game, false)
}

func (u *user) brightButtons() (labels []string) {
	for _, b := range visible[*look.Button](u) {
		if b.Importance == widget.HighImportance {
			labels = append(labels, b.Text)
		}
	}
	return labels
}

func (u *user) waitForBright(label string) {
	u.t.Helper()
	u.waitFor("one bright button, "+label, func() bool { return fmt.Sprint(u.brightButtons()) == "["+label+"]" })
}

func (u *user) paragraphs() (all string) {
	for _, label := range visible[*widget.Label](u) {
		all += label.Text + "\n"
	}
	return all
}

func TestAWinLeadsToTheNextLevelAndMovesTheRating(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.resumeRated(coretest.WipeOut[:16], "3")
	u.click(coretest.WipeOut[16:])
	u.waitForBright("Play level 4")
	if u.wantToSee("You win", "Levels beaten: 1"); !strings.Contains(u.paragraphs(), "Your first win against Level 3.\nYour rating is") {
		t.Errorf("the ending says %q", u.paragraphs())
	}
	u.key(fyne.KeyReturn)
	u.wantSeats(core.Person, "4")
	u.click("f5")
	u.resign()
	if u.waitForBright("Review this game"); !strings.Contains(u.paragraphs(), ", down ") {
		t.Errorf("the ending says %q", u.paragraphs())
	}
	u.key(fyne.KeyEscape)
	u.waitForBright("Review")
	u.wantStatus("You resigned.")
}

func TestAHeavyLossLeadsToAnEasierLevelAndHelpIsNamed(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Level 7")
	u.press("Hint")
	u.waitForBots()
	u.playOut(1)
	if u.waitForBright("Play level 6"); !strings.Contains(u.paragraphs(), "Played with help") || len(u.store.Settings.Record) > 0 {
		t.Errorf("the ending says %q", u.paragraphs())
	}
	u.key(fyne.KeyLeft)
	if u.key(fyne.KeyEnd); u.sees("You lose") {
		t.Error("the ending came back")
	}
}

func TestANewcomerIsWelcomedOnce(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.waitForBright("Learn in two minutes")
	if u.click("f5"); u.sees("New to Othello?") {
		t.Error("the welcome outlasts the first move")
	}
	u.resign()
	u.menu("Restart")
	u.quit()
	if u = launch(t, dir, ""); u.sees("New to Othello?") || !u.sees("Levels beaten: 0") {
		t.Error("the welcome is back, or the ladder is missing")
	}
}

func TestTheCoachOffersToTakeAMoveBackBeforeTheBotReplies(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.host.PlayFirstGame()
	warned := func() bool { return strings.HasPrefix(u.tabs.play.Status.Notice().Title, "Think again") }
	random, answers := rand.New(rand.NewPCG(1, 1)), []string{"Play on", "Take it back"}
	for games := 0; len(answers) > 0; {
		game := u.session.Game()
		if game.Finished() {
			if games++; games > 20 {
				t.Fatal("the coach never spoke")
			}
			u.menu("Restart")
			continue
		}
		before := game.Current()
		u.click(coretest.RandomMove(random, game.Position()).String())
		if u.waitForBots(); !warned() {
			continue
		}
		if game.Current().Previous() != before || u.tabs.play.Status.Notice().Body == "" {
			t.Fatalf("the bot has replied, or there is no reason: %+v", u.tabs.play.Status.Notice())
		}
		u.press(answers[0])
		if u.waitForBots(); warned() || (game.Current() == before) != (answers[0] == "Take it back") || u.session.BotsTurn() {
			t.Fatalf("after %q the game is at %s", answers[0], game.Current().Line().Transcript())
		}
		answers = answers[1:]
	}
}

func TestTheWheelLeavesALiveGameAlone(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	u.click("f5d6")
	back := &fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 25}}
	u.stage.Board.Scrolled(back)
	u.wantAt("f5d6")
	u.resign()
	u.stage.Board.Scrolled(back)
	u.wantAt("f5")
}

func TestNewGameKeepsItsSizeAndNamesTwoPeople(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("New game…")
	dialog := visible[*widget.PopUp](u)[0]
	size := dialog.Content.Size()
	for _, button := range []string{"Two bots", "More", "Back", "Two people"} {
		if u.press(button); dialog.Content.Size() != size || dialog.Content.MinSize().Height > size.Height {
			t.Errorf("%s makes it %v from %v", button, dialog.Content.Size(), size)
		}
	}
	test.Type(visible[*look.Entry](u)[1], "Rui")
	u.press("Start")
	u.wantToSee("Rui")
}

func TestALowClockWarns(t *testing.T) {
	clock := core.NewClock(core.TimeControl{Main: 5 * time.Minute})
	clock.Left[core.White] = 29 * time.Second
	u := launch(t, t.TempDir(), "")
	plain := len(visible[*widget.Icon](u))
	game := coretest.Game(t, "f5d6")
	game.Seats, game.Clock = [2]core.Seat{core.Person, core.Person}, clock
	if u.host.Resume(game, true); len(visible[*widget.Icon](u)) != plain+1 {
		t.Error("there is not one warning sign")
	}
}
