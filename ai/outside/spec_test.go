package outside

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"othello/core"
)

var specs = map[string]Spec{
	"gtp:gtp-rhino --level=3":                {Protocol: GTP, Command: "gtp-rhino --level=3"},
	`NBoard: C:\bots\a.exe x:y `:             {Protocol: NBoard, Command: `C:\bots\a.exe x:y`},
	"nboard,depth=12,dir=engines:./ntest x":  {Protocol: NBoard, Command: "./ntest x", Depth: 12, Dir: "engines"},
	`nboard,dir=C:\My bots,name=Zé:bot`:      {Protocol: NBoard, Command: "bot", Dir: `C:\My bots`, Name: "Zé"},
	`gtp,name="a,b:""c""",patience=1m:bot`:   {Protocol: GTP, Command: "bot", Name: `a,b:"c"`, Patience: time.Minute},
	"gtp,name=A:./bot":                       {Protocol: GTP, Command: "./bot", Name: "A"},
	"gtp,name=A:/usr/games/gtp-rhino":        {Protocol: GTP, Command: "/usr/games/gtp-rhino", Name: "A"},
	`gtp,name=A:/bin/bot --at=12:00 "x,y:z"`: {Protocol: GTP, Command: `/bin/bot --at=12:00 "x,y:z"`, Name: "A"},
}

func TestParseSpec(t *testing.T) {
	for text, want := range specs {
		if got, err := ParseSpec(text); got != want || err != nil {
			t.Errorf("%s: %#v, %v", text, got, err)
		}
	}
	for text, want := range map[string]Cause{
		"bot": NotASpec, "uci:bot": NotASpec, "gtp:  ": NoCommand, `gtp:""`: NoCommand, `gtp:"bot`: OpenQuote,
		"gtp,level=3:bot": BadOption, "nboard,depth=0:bot": BadOption, "nboard,depth=61:bot": BadOption, "gtp,patience=3:bot": BadOption,
	} {
		if _, err := ParseSpec(text); !hasCause(err, want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func hasCause(err error, cause Cause) bool {
	failure, ok := errors.AsType[*Failure](err)
	return ok && failure.Cause == cause
}

func TestASpecReadsBackAsItWasWritten(t *testing.T) {
	awkward := rapid.StringOf(rapid.RuneFrom([]rune(`aC/\:,"= é`)))
	rapid.Check(t, func(t *rapid.T) {
		want := Spec{
			Protocol: NBoard, Command: rapid.StringMatching(`[/\\a][a:,=/\\]*`).Draw(t, "command"),
			Name: awkward.Draw(t, "name"), Dir: awkward.Draw(t, "dir"), Depth: rapid.IntRange(0, maxDepth).Draw(t, "depth"),
		}
		if got, err := ParseSpec(want.String()); got != want || err != nil {
			t.Fatalf("%v: %#v, %v", want, got, err)
		}
	})
}

func FuzzParseSpec(f *testing.F) {
	for text := range specs {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := ParseSpec(text); err == nil {
			if again, err := ParseSpec(spec.String()); again != spec || err != nil {
				t.Errorf("%#v reads back as %#v, %v", spec, again, err)
			}
		}
	})
}

func TestCommandsMeanNothingToAShell(t *testing.T) {
	got, err := Spec{Command: `"C:\My bots\c#.exe" 'a b' $HOME; #1 > * | ~ \`}.words()
	if want := []string{`C:\My bots\c#.exe`, "a b", "$HOME;", "#1", ">", "*", "|", "~", `\`}; !slices.Equal(got, want) {
		t.Errorf("the words are %q, %v", got, err)
	}
}

func TestCheckLooksForTheProgramFromItsFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "bot.exe"), nil, 0o700); err != nil {
		t.Fatal(err)
	}
	found := Spec{Protocol: GTP, Dir: dir, Command: "./bot.exe"}
	if err := found.Check(core.Start()); err != nil {
		t.Error(err)
	}
	if _, _, err := Test(t.Context(), found); !hasCause(err, CannotStart) {
		t.Errorf("an empty program: %v", err)
	}
	for spec, want := range map[Spec]Cause{
		{Protocol: GTP, Command: "./bot.exe"}:                                  NoProgram,
		{Protocol: GTP, Command: "bot.exe", Dir: dir}:                          NoProgram,
		{Protocol: GTP, Command: "./bot.exe", Dir: filepath.Join(dir, "gone")}: NoFolder,
		{Command: "./bot.exe", Dir: dir}:                                       NotASpec,
	} {
		if err := spec.Check(core.Start()); !hasCause(err, want) {
			t.Errorf("%v: %v", spec, err)
		}
	}
}

func TestAProgramRunsWhereItsDataIs(t *testing.T) {
	home := filepath.Join(t.TempDir(), "Zé d'Ávila")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	own, other := filepath.Join(home, "my bots"), filepath.Join(home, "other")
	program := filepath.Join(own, "bot.exe")
	if err := errors.Join(os.MkdirAll(own, 0o700), os.MkdirAll(other, 0o700), os.WriteFile(program, nil, 0o700),
		os.WriteFile(filepath.Join(other, "script.py"), nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(other)
	browsed, _ := CommandFor(program)
	for spec, want := range map[Spec]string{
		{Command: browsed + " x"}:                         own,
		{Command: `~/my bots/bot.exe`}:                    own,
		{Command: `"~/my bots/bot.exe" -gtp`}:             own,
		{Command: browsed + " script.py"}:                 ".",
		{Command: browsed, Dir: `"` + other + `"`}:        other,
		{Command: "./bot.exe", Dir: `'~/my bots'`}:        own,
		{Command: `"../my bots/bot.exe"`, Dir: "~/other"}: other,
	} {
		cmd, err := spec.command()
		if err != nil || filepath.Clean(cmd.Dir) != want || filepath.Clean(cmd.Path) != program {
			t.Errorf("%+v runs as %v, %v", spec, cmd, err)
		}
	}
}

func TestAnEngineIsNamedAfterItsProgramOrScript(t *testing.T) {
	for command, want := range map[string]string{
		"./ntest x": "ntest", `"/my bots/edax" -nboard -l 9.5`: "edax", "python3 bots/bot.py 4": "bot.py", "java -jar a.jar": "a.jar",
	} {
		if got := (Spec{Command: command}).ProgramName(); got != want {
			t.Errorf("%s is called %q", command, got)
		}
	}
}

func TestLastWordsSayWhyAnEngineStopped(t *testing.T) {
	for want, lines := range map[string][]string{
		"Cannot open data/eval.dat": {"< Edax 4", "! Cannot open data/eval.dat"},
		"IndexError: out of range":  {"! Traceback (most recent call last):", "! raise error", "! IndexError: out of range"},
		"panic: no move":            {"! panic: no move", "! goroutine 1 [running]:", "! main.main()"},
		"java.lang.Exception":       {"! java.lang.Exception", "! at Bot.fail(Bot.java:3)"},
		"Can't find the weights":    {"< Can't find the weights", "< bye"},
		"sem licença":               {"! a pensar", "! sem licença", "< status"},
		"":                          {"< status thinking"},
	} {
		if got := lastWords(lines); got != want {
			t.Errorf("%q ends with %q", lines, got)
		}
	}
}
