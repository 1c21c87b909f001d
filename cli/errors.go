package cli

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"othello/persist"
)

// errorText words the system's refusals as the window does, and keeps a file's name from driving the terminal.
func errorText(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, each := range joined.Unwrap() {
			lines = append(lines, errorText(each))
		}
		return strings.Join(lines, "\n")
	}
	text := err.Error()
	if refused, ok := errors.AsType[*fs.PathError](err); ok {
		text = strings.Replace(text, refused.Op+" "+refused.Path, refused.Path, 1)
	}
	code, _ := errors.AsType[syscall.Errno](err)
	if refusal, known := persist.RefusalOf(code); known {
		text = strings.Replace(text, code.Error(), string(refusal), 1)
	}
	return persist.Printable(text)
}
