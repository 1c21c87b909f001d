package explore

import (
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"othello/persist"
)

// file is what one file held.
type file struct {
	source
	games    []game
	problem  *Problem
	doubtful persist.Doubtful
	// archive marks a WTHOR file, and nameless one that has only numbers for its players.
	archive, nameless bool
}

// Doubts yields each file of which the reader assumed something.
func (x *Index) Doubts() iter.Seq2[string, persist.Doubtful] {
	return func(yield func(string, persist.Doubtful) bool) {
		for _, f := range x.orEmpty().files {
			if f.doubtful.Games > 0 && !yield(f.path, f.doubtful) {
				return
			}
		}
	}
}

// sampleSize is how much of a large file in a folder is read to see whether it holds games at all.
const sampleSize = 64 << 10

// readFile leaves an incomplete file once ctx has ended.
func readFile(ctx context.Context, from source, k *packer, progress func(float64)) *file {
	f := &file{source: from}
	var collection *persist.Collection
	if collection, f.problem = from.read(ctx, progress); collection == nil {
		return f
	}
	f.games, f.doubtful = make([]game, len(collection.Games)), collection.Doubtful()
	for i := 0; i < len(f.games) && ctx.Err() == nil; i++ {
		k.pack(&f.games[i], f, &collection.Games[i])
	}
	f.archive = collection.Format == persist.WTHOR
	f.nameless = f.archive && !slices.ContainsFunc(collection.Games, func(e persist.Entry) bool {
		return !strings.HasPrefix(e.Info.Names[0], "#")
	})
	return f
}

// read has neither games nor a problem for a file of some other kind.
func (s source) read(ctx context.Context, progress func(float64)) (*persist.Collection, *Problem) {
	if s.isOtherFile(ctx) {
		return nil, nil
	}
	collection, err := persist.ReadFile(ctx, s.path, progress)
	switch {
	case err != nil && (s.promisesGames() || !isUnrelated(err)):
		return nil, new(failure(s.path, err))
	case err == nil && collection.SkippedCount > 0:
		return collection, &Problem{PartlyDamaged, s.path, collection.SkippedCount, collection.Skipped[0]}
	}
	return collection, nil
}

func (s source) promisesGames() bool {
	return hasGameExtension(s.path) || s.chosen && !isNameFile(s.path)
}

// isOtherFile spares reading a large file whose name and beginning show no game.
func (s source) isOtherFile(ctx context.Context) bool {
	return !s.promisesGames() && s.size > sampleSize && isUnrelated(readSample(ctx, s.path))
}

func readSample(ctx context.Context, path string) error {
	opened, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }()
	sample, err := io.ReadAll(io.LimitReader(opened, sampleSize))
	if err == nil {
		_, err = persist.Read(ctx, sample)
	}
	return err
}

// isUnrelated reports whether reading failed before anything showed the file to be a game's.
func isUnrelated(err error) bool {
	fault, isFault := errors.AsType[*persist.Fault](err)
	return isFault && fault.Before == nil && fault.Cause != persist.NewerVersion && fault.Cause != persist.TooLarge &&
		fault.Cause != persist.TooManyGames && fault.Cause != persist.BadBoard && fault.Cause != persist.IllegalMove
}

// hasGameExtension reports whether the name promises games, which .txt and .json do not.
func hasGameExtension(path string) bool {
	return slices.ContainsFunc([]persist.Format{persist.WTHOR, persist.Othello, persist.PGN, persist.GGF, persist.SGF},
		func(f persist.Format) bool { return hasExtension(path, f.Extension()) })
}

// isNameFile spots WTHOR's players and tournaments, which get chosen along with its games.
func isNameFile(path string) bool { return hasExtension(path, ".jou") || hasExtension(path, ".trn") }

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
