package core

import "testing"

func TestParseTranscriptStopsAtWhatIsNoSquare(t *testing.T) {
	for text, want := range map[string]struct {
		read string
		ok   bool
	}{"": {"", true}, "F5d6": {"f5d6", true}, "f5d": {"f5", false}, "f5i6c3": {"f5", false}, "pa": {"", false}} {
		if squares, ok := ParseTranscript(text); (Line{Moves: squares}).Transcript() != want.read || ok != want.ok {
			t.Errorf("%q: got %v, %v", text, squares, ok)
		}
	}
}
