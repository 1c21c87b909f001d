package persist

import (
	"time"

	"othello/core"
)

// storedClock is a game's clock in our own format. Times are written as "4m58.2s".
type storedClock struct {
	Control   string `json:"control"`
	BlackLeft string `json:"black_left"`
	WhiteLeft string `json:"white_left"`
}

// longestTimeLeft is beyond what any time control adds up to, and far from overflowing.
const longestTimeLeft = 1_000_000 * time.Hour

func storeClock(c core.Clock) *storedClock {
	if !c.Timed() {
		return nil
	}
	return &storedClock{c.String(), max(c.Left[core.Black], 0).String(), max(c.Left[core.White], 0).String()}
}

func (s *storedClock) clock() (clock core.Clock, ok bool) {
	if s == nil {
		return clock, true
	}
	clock.TimeControl, ok = core.ParseTimeControl(s.Control)
	for side, text := range [2]string{s.BlackLeft, s.WhiteLeft} {
		left, err := time.ParseDuration(text)
		clock.Left[side], ok = left, ok && err == nil && left >= 0 && left <= longestTimeLeft
	}
	return clock, ok
}

// storedReview is a move's review in our own format. It leaves out a best line that is the played one.
type storedReview struct {
	Depth      int      `json:"depth"`
	Exact      bool     `json:"exact,omitempty"`
	Confidence int      `json:"confidence,omitempty"`
	Effort     int      `json:"effort,omitempty"`
	Reason     string   `json:"reason,omitempty"`
	Value      float64  `json:"value"`
	Line       string   `json:"line"`
	BestValue  *float64 `json:"best_value,omitempty"`
	BestLine   string   `json:"best_line,omitempty"`
}

func storeReview(v *core.MoveReview) storedReview {
	stored := storedReview{
		Depth: v.Depth, Exact: v.Exact, Confidence: v.Confidence, Effort: v.Effort, Reason: v.Reason,
		Value: v.Played.Value, Line: core.Line{Moves: v.Played.Moves}.Transcript(),
	}
	if best := (core.Line{Moves: v.Best.Moves}).Transcript(); best != stored.Line {
		stored.BestValue, stored.BestLine = &v.Best.Value, best
	}
	return stored
}

// attach puts the review on a move, and reports whether there is such a move and the review fits it.
func (s storedReview) attach(n *core.Node) bool {
	played := core.Forecast{Moves: parseSquares(s.Line), Value: s.Value}
	v := &core.MoveReview{Played: played, Best: played, Depth: s.Depth, Exact: s.Exact, Confidence: s.Confidence, Effort: s.Effort, Reason: s.Reason}
	if s.BestValue != nil {
		v.Best = core.Forecast{Moves: parseSquares(s.BestLine), Value: *s.BestValue}
	}
	if n == nil || n.Parent() == nil || s.BestValue == nil && s.BestLine != "" || !v.Fits(n.Parent().Position(), n.Move()) {
		return false
	}
	n.Review = v
	return true
}

// parseSquares gives nil unless the transcript has nothing but squares.
func parseSquares(transcript string) []core.Square {
	if squares, whole := core.ParseTranscript(transcript); whole {
		return squares
	}
	return nil
}
