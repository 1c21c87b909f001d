package review

import (
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestACornerThatBothLinesWinIsNotMissed(t *testing.T) {
	m := Move{
		Before: coretest.Position(t, "-OO-XXX---OXXX----XOXXX-O-XXXO--OXXXXOX-OOXXXXO---OOX----OOO---- O"),
		MoveReview: &core.MoveReview{
			Played: core.Forecast{Moves: coretest.Squares(t, "f7h6h4h5g4h3b3b4b2a3a2a1d1g2h1h2g7a7h7f8e8a8b7g8h8"), Value: -2},
			Best:   core.Forecast{Moves: coretest.Squares(t, "h3h4h5g2e8f7h1h2f8g7b3b4a3g4d1a7a8b7h6h8h7g8b2"), Value: 6},
		},
	}
	if why := m.contrast().missesCorner(); why != nil {
		t.Errorf("it is said to miss %v", why.a.First())
	}
}
