package explore

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"othello/persist"
)

// Trouble is what is wrong with a path: an English sentence with %s for each of Problem.Args.
type Trouble string

// The troubles that leave the other paths to load.
const (
	Gone          Trouble = "%s is not there"
	NoGames       Trouble = "%s holds no games"
	Unreadable    Trouble = "%s cannot be read"
	PartlyDamaged Trouble = "%s is damaged, and %s of its games cannot be read"
)

// The troubles that end a load.
const (
	TooManyFiles Trouble = "%s takes the collection past the limit of %s files"
	TooManyGames Trouble = "%s takes the collection past the limit of %s games"
)

// Troubles lists every Trouble.
func Troubles() []Trouble {
	return []Trouble{Gone, NoGames, Unreadable, PartlyDamaged, TooManyFiles, TooManyGames}
}

// Problem is a file or folder that did not load, or not in full.
type Problem struct {
	Trouble Trouble
	Path    string
	// Count is the games left out, or the limit that was passed. It is 0 for other troubles.
	Count int
	// Err is the first *persist.Fault or the operating system's error, and nil if Trouble says it all.
	Err error
}

// Args fill the Trouble's %s. They are printable and need no translation.
func (p Problem) Args() []string {
	if p.Count > 0 {
		return []string{persist.Printable(p.Path), strconv.Itoa(p.Count)}
	}
	return []string{persist.Printable(p.Path)}
}

func (p Problem) Error() string {
	var args []any
	for _, arg := range p.Args() {
		args = append(args, arg)
	}
	message := fmt.Sprintf(string(p.Trouble), args...)
	if p.Err != nil {
		message += ": " + p.Err.Error()
	}
	return message
}

func (p Problem) Unwrap() error { return p.Err }

// failure is the problem of a path that gave nothing but an error.
func failure(path string, err error) Problem {
	if errors.Is(err, fs.ErrNotExist) {
		return Problem{Trouble: Gone, Path: path}
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return Problem{Trouble: Unreadable, Path: path, Err: err}
}
