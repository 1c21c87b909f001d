package opening

import (
	"os"
	"slices"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestEachOpeningIsLegalAndNamedInEveryOrientation(t *testing.T) {
	var names []string
	for _, o := range All() {
		if _, err := core.Replay(o.Line); err != nil || slices.Contains(names, o.Name) {
			t.Errorf("%s is there twice, or illegal: %v", o.Name, err)
		}
		names = append(names, o.Name)
		for y := range core.Symmetry(8) {
			if got, _ := At(o.Line.End().Transform(y)); got.Name != o.Name {
				t.Errorf("%s in orientation %d is called %q", o.Name, y, got.Name)
			}
		}
		parent, _ := Latest(core.Line{Start: o.Line.Start, Moves: o.Line.Moves[:len(o.Line.Moves)-1]})
		if parent.Name != "" && !slices.Contains(names, parent.Name) {
			t.Errorf("%s comes before %s, from which it grows", o.Name, parent.Name)
		}
	}
	if len(names) < 60 {
		t.Errorf("there are %d openings", len(names))
	}
}

func TestLatest(t *testing.T) {
	for transcript, want := range map[string]string{
		"":                 "",
		"f5":               "",
		"c4e3f6e6f5":       "Tiger",
		"f5d6c3d3c4f4":     "Tiger",
		"f5d6c4d3c3":       "Tiger", // by transposition
		"d3c3c4c5d6":       "Cow",
		coretest.EarlyPass: "Diagonal",
	} {
		if got, named := Latest(coretest.Game(t, transcript).MainLine()); got.Name != want || named != (want != "") {
			t.Errorf("%s is called %q, want %q", transcript, got.Name, want)
		}
	}
}

// Zebra's list gives some openings two names, and adds words such as "Variation".
func TestNamesAgreeWithZebras(t *testing.T) {
	list, err := os.ReadFile(coretest.OutsideData(t, "openings/names.txt"))
	if err != nil {
		t.Fatal(err)
	}
	trim := strings.NewReplacer(" opening", "", " variation", "")
	confirmed := map[string]bool{}
	for _, row := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		transcript, names, _ := strings.Cut(row, " ")
		if o, named := At(coretest.Game(t, transcript).Position()); named {
			theirs := strings.Split(trim.Replace(strings.ToLower(strings.TrimSpace(names))), " / ")
			confirmed[o.Name] = confirmed[o.Name] || slices.Contains(theirs, strings.ToLower(o.Name))
		}
	}
	for _, o := range All() {
		if !confirmed[o.Name] {
			t.Errorf("the list does not call %s %q", o.Line.Transcript(), o.Name)
		}
	}
}
