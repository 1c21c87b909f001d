package core_test

import (
	"testing"

	"othello/core"
)

func TestTimeControls(t *testing.T) {
	for text, want := range map[string]string{
		"3s": "3s", "5m+2s": "5m+2s", "90s+0s": "1m30s", "0.5s+100ms": "500ms+100ms",
		"": "", "5": "", "0s": "", "-1s": "", "5m+": "", "5m+-1s": "", "9999999h": "",
	} {
		if control, ok := core.ParseTimeControl(text); control.String() != want || ok != (want != "") {
			t.Errorf("%q reads as %q, %v", text, control, ok)
		}
	}
}

func FuzzParseTimeControl(f *testing.F) {
	f.Add("1h10m+2.5s")
	f.Fuzz(func(t *testing.T, text string) {
		control, ok := core.ParseTimeControl(text)
		if again, _ := core.ParseTimeControl(control.String()); again != control || ok != control.Timed() {
			t.Errorf("%q reads as %v, and then as %v", text, control, again)
		}
	})
}
