package play_test

import (
	"testing"
	"testing/synctest"
	"time"

	"othello/core"
	"othello/core/play"
)

// timedTable starts a game of a minute and two seconds a move, under synctest's pretend time.
func timedTable(t *testing.T, white core.Seat) *table {
	tb := newTable(t, "", core.Person, white)
	tb.Game().Clock = core.NewClock(core.TimeControl{Main: time.Minute, Increment: 2 * time.Second})
	tb.Resume()
	return tb
}

func (tb *table) wantLeft(black, white time.Duration) {
	tb.t.Helper()
	if left := tb.Clock().Left; left != [2]time.Duration{black * time.Second, white * time.Second} {
		tb.t.Errorf("the clock shows %v", left)
	}
}

func TestClockChargesTheMoverAndStopsWhilePausedOrBrowsing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := timedTable(t, core.Person)
		time.Sleep(10 * time.Second)
		tb.playF5()
		time.Sleep(5 * time.Second)
		tb.wantLeft(52, 55)
		tb.Pause()
		time.Sleep(time.Hour)
		tb.Resume()
		tb.Undo()
		time.Sleep(time.Hour)
		tb.Redo()
		time.Sleep(time.Second)
		tb.wantLeft(52, 54)
	})
}

func TestRunningOutOfTimeLosesAndDropsTheLateMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := timedTable(t, "slow")
		tb.playF5()
		tb.settle()
		(<-tb.posted)()
		tb.wantAt("f5")
		result, last := tb.Game().Info.Result, tb.events[len(tb.events)-1]
		if !result.Known || result.Lead != 1 || last.Kind != play.TimedOut || tb.Ticking() {
			t.Errorf("result %+v after %+v", result, last)
		}
	})
}

func TestAFlagThatFallsAfterUndoEndsTheGameThere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := timedTable(t, "quick")
		tb.playF5()
		tb.settle()
		tb.Undo()
		tb.Resume()
		(<-tb.posted)()
		game := tb.Game()
		if game.Result() != core.LostBy(core.Black, core.OutOfTime) || game.Current() != game.End() || len(game.End().Variations()) != 1 {
			t.Errorf("the game is %q, %+v", game.MainLine().Transcript(), game.Result())
		}
	})
}

func TestAPersonsClockStopsWhileTheyAreAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := timedTable(t, "quick")
		tb.playF5()
		tb.SetAway(true)
		tb.settle()
		time.Sleep(time.Hour)
		tb.SetAway(false)
		time.Sleep(3 * time.Second)
		tb.wantAt("f5f4")
		tb.wantLeft(59, 62)
	})
}

func TestABotIsNotChargedWhileItsAnswerWaitsToBeHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := timedTable(t, "quick")
		tb.playF5()
		time.Sleep(time.Hour)
		tb.settle()
		(<-tb.posted)() // the flag, which is too late
		tb.wantAt("f5f4")
		if tb.wantLeft(62, 62); tb.Game().Finished() {
			t.Errorf("the result is %+v", tb.Game().Result())
		}
	})
}
