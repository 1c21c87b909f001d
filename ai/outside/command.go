package outside

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/shlex"

	"othello/persist"
)

// words splits the command. Backslashes and number signs hide from shlex behind control characters,
// since it would take them for escapes and comments.
func (s Spec) words() ([]string, error) {
	words, err := shlex.Split(strings.NewReplacer(`\`, "\x00", "#", "\x01").Replace(s.Command))
	switch {
	case err != nil:
		return nil, newFailure(OpenQuote, "")
	case len(words) == 0 || words[0] == "":
		return nil, newFailure(NoCommand, "")
	}
	reveal := strings.NewReplacer("\x00", `\`, "\x01", "#")
	for i, word := range words {
		words[i] = reveal.Replace(word)
	}
	return words, nil
}

// command finds the program: a bare name on the PATH, and any other from the engine's folder.
func (s Spec) command() (*exec.Cmd, error) {
	words, err := s.words()
	if err != nil {
		return nil, err
	}
	if whole := persist.TypedPath(s.Command); filepath.IsAbs(whole) && isFile(whole) {
		words = []string{whole} // pasted with its spaces and no quotes
	}
	for i, word := range words {
		if strings.HasPrefix(filepath.ToSlash(word), "~/") {
			words[i] = persist.TypedPath(word)
		}
	}
	program, dir := words[0], cmp.Or(persist.TypedPath(s.Dir), usualFolder(words))
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		folder, _ := filepath.Abs(dir) // Without a working folder, the search below fails.
		program = filepath.Join(folder, program)
	}
	if info, err := os.Stat(dir); s.Dir != "" && (err != nil || !info.IsDir()) {
		return nil, newFailure(NoFolder, s.Dir)
	}
	if program, err = exec.LookPath(program); err != nil {
		return nil, newFailure(NoProgram, words[0])
	}
	cmd := exec.Command(program, words[1:]...)
	cmd.Dir = dir
	return cmd, nil
}

// usualFolder is that of a program given by its full path, where engines look for their data.
// It is the current one if an argument names a file from there, as in "/usr/bin/python3 bot.py".
func usualFolder(words []string) string {
	isHere := func(word string) bool { return !filepath.IsAbs(word) && isFile(word) }
	if !filepath.IsAbs(words[0]) || slices.ContainsFunc(words[1:], isHere) {
		return ""
	}
	return filepath.Dir(words[0])
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// CommandFor is the command that runs a file. A script needs its interpreter, and so a folder of its own.
func CommandFor(path string) (command, dir string) {
	command = path
	if strings.Contains(path, `"`) {
		command = "'" + path + "'"
	} else if strings.ContainsAny(path, " '") {
		command = `"` + path + `"`
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".jar":
		return "java -jar " + command, filepath.Dir(path)
	case extension == ".py" && runtime.GOOS == "windows":
		return "python " + command, filepath.Dir(path)
	case extension == ".py":
		return "python3 " + command, filepath.Dir(path)
	}
	return command, ""
}

// ProgramName is a short name for the engine: that of its script, or else of its program.
func (s Spec) ProgramName() string {
	words, err := s.words()
	if err != nil {
		return ""
	}
	isFileName := func(word string) bool { return filepath.Ext(word) != "" || filepath.Base(word) != word }
	if len(words) > 2 && words[1] == "-jar" {
		return filepath.Base(words[2])
	} else if len(words) > 1 && !strings.HasPrefix(words[1], "-") && isFileName(words[1]) {
		return filepath.Base(words[1])
	}
	return filepath.Base(words[0])
}
