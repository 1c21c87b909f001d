package home

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"othello/persist"
	"othello/persist/internal/unknownkeys"
)

// lockPatience is far longer than another copy takes to save.
const lockPatience = 10 * time.Second

// lockInterval is how often a lock that is held is tried again.
const lockInterval = 2 * time.Millisecond

// lock keeps other copies of the app from changing a file or a folder meanwhile.
func lock(path string) (unlock func(), err error) {
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	held := flock.New(filepath.Join(dir, "."+strings.TrimSuffix(name, filepath.Ext(name))+".lock"))
	if _, err := held.TryLockContext(ctx, lockInterval); err != nil {
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
	return func() { _ = held.Unlock() }, nil
}

// sharedFile is a JSON file that several copies of the app change. Each keeps its changes as edits,
// and makes them under a lock to the file as it is then, so that none undoes another's.
type sharedFile[T Settings | Progress | Openings] struct {
	path string
	// decode gives the value of a first launch for nil.
	decode func([]byte) (T, error)
	encode func(T) []byte

	mutex sync.Mutex
	// edits have not reached the disk yet.
	edits []func(*T)

	// good is the file as it last was whole. It stands in for one that has gone or been damaged since.
	good []byte
	// blocked is set while the file is one that must not be replaced.
	blocked bool
}

// change queues an edit for sync, from any goroutine. It may be called on several values.
func (f *sharedFile[T]) change(edit func(*T)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.edits = append(f.edits, edit)
}

func (f *sharedFile[T]) waiting() []func(*T) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.edits
}

// sync reads the file, makes the waiting edits and saves it. It always returns a value to run with.
// unreadable is an *Unreadable, given once for each damage. After err, the edits wait for the next call.
func (f *sharedFile[T]) sync() (value T, unreadable, err error) {
	unlock, lockErr := lock(f.path) // a read-only disk can still be read
	if lockErr == nil {
		defer unlock()
	}
	value, intact, unreadable := f.read()
	edits := f.waiting()
	if len(edits) == 0 && (intact || f.good == nil) {
		return value, unreadable, nil
	}
	unknown := unknownkeys.Find(f.good, f.encode(value))
	for _, edit := range edits {
		edit(&value)
	}
	if f.blocked {
		return value, unreadable, nil
	}
	data := unknownkeys.Restore(f.encode(value), unknown)
	if err = lockErr; err == nil {
		err = write(f.path, data)
	}
	if damaged, is := errors.AsType[*Unreadable](unreadable); is {
		damaged.Restored = err == nil && f.good != nil
	}
	if err == nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.good, f.edits = data, f.edits[len(edits):]
	}
	return value, unreadable, err
}

// read sets a damaged file aside. A newer release's file stays where that release will look for it.
func (f *sharedFile[T]) read() (value T, intact bool, unreadable error) {
	data, err := os.ReadFile(f.path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err == nil {
		value, err = f.decode(append([]byte{}, data...))
	}
	free := true
	fault, _ := errors.AsType[*persist.Fault](err)
	switch {
	case err == nil:
		f.good, f.blocked = data, false
		return value, true, nil
	case errors.Is(err, fs.ErrNotExist):
	case fault != nil && fault.Cause == persist.NewerVersion:
		free, unreadable = false, &Unreadable{KeptAs: f.path, Cause: err}
	default:
		free, unreadable = setAside(f.path, err)
	}
	if f.blocked && !free {
		unreadable = nil
	}
	f.blocked = !free
	value, _ = f.decode(f.good)
	return value, false, unreadable
}

func indented[T Settings | trainingFile | repertoireFile](value T) []byte {
	data, _ := json.MarshalIndent(value, "", "  ") // plain values always encode
	return append(data, '\n')
}

// versionError judges a file by its version before any error from reading it, which a newer format may cause.
func versionError(version, ours int, err error) error {
	switch {
	case version > ours:
		return &persist.Fault{Cause: persist.NewerVersion}
	case err == nil && version != ours:
		return errors.New("the file has no version")
	}
	return err
}
