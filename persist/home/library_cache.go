package home

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"os"
	"path/filepath"
)

const (
	// indexFile only saves reading the games. Its number goes up when Stored changes its meaning.
	indexFile = "library-1.index"
	markFile  = ".library.mark"
	// unsavedShare is the part of a library that a launch can read again without a wait.
	unsavedShare = 500
)

// folderMark changes whenever a copy of the app writes to the library, and when any program adds or
// removes a file. The folder's time alone would miss two changes within one tick of its clock.
type folderMark struct {
	Token    string
	Modified int64
}

func (l *Library) mark() (m folderMark) {
	token, _ := os.ReadFile(l.beside(markFile)) // there is none until the first write
	if info, err := os.Stat(l.dir); err == nil {
		m = folderMark{string(token), info.ModTime().UnixNano()}
	}
	return m
}

// lock is for changing files, of which the caller must tell the index.
func (l *Library) lock() (unlock func(), err error) {
	release, err := lock(l.dir)
	if err != nil {
		return nil, err
	}
	before := l.mark()
	return func() {
		_ = os.WriteFile(l.beside(markFile), []byte(rand.Text()), 0o600) // on a full disk, the folder's time must do
		after := l.mark()
		l.index.locked(func() {
			if l.index.matches == before {
				l.index.matches = after
			}
		})
		release()
	}, nil
}

// savedIndex has names in place of paths, since a data folder may be moved.
type savedIndex struct {
	Matches folderMark
	Games   []Stored
}

// openIndex ignores a file that is missing or damaged: a scan then reads every game.
func (l *Library) openIndex() {
	data, _ := os.ReadFile(l.beside(indexFile))
	var saved savedIndex
	end := len(data) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) ||
		gob.NewDecoder(bytes.NewReader(data[:end])).Decode(&saved) != nil {
		return
	}
	x := l.index
	x.locked(func() {
		unsaved := x.unsaved
		for i := range saved.Games {
			game := &saved.Games[i]
			if game.Path = l.dir + string(filepath.Separator) + filepath.Base(game.Path); x.byPath[game.Path] == nil {
				x.put(game.Path, game)
			}
		}
		x.matches, x.unsaved = saved.Matches, unsaved
	})
}

// SaveIndex spares the next launch from reading the games, if enough has changed for that to matter.
func (l *Library) SaveIndex() {
	l.opening.Do(l.openIndex)
	x, saved, due := l.index, savedIndex{}, false
	x.locked(func() {
		if due = x.unsaved > len(x.byPath)/unsavedShare; !due {
			return
		}
		saved, x.unsaved = savedIndex{x.matches, make([]Stored, 0, len(x.byPath))}, 0
		for _, game := range x.byPath {
			saved.Games = append(saved.Games, *game)
			saved.Games[len(saved.Games)-1].Path = filepath.Base(game.Path)
		}
	})
	var data bytes.Buffer
	if due && gob.NewEncoder(&data).Encode(saved) == nil {
		_ = write(l.beside(indexFile), binary.BigEndian.AppendUint32(data.Bytes(), crc32.ChecksumIEEE(data.Bytes()))) // only time is lost
	}
}
