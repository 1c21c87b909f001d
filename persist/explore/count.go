package explore

import (
	"cmp"
	"context"
	"slices"

	"othello/persist"
)

// A load is counted first only if it could be over the limit with games this short. One of shorter
// games still is refused while it is read.
const shortGameSize = len("f5d6\n")

// checkGameCount refuses a load that is over the limit before any game is replayed or kept.
func checkGameCount(ctx context.Context, sources []source, unchanged func(source) *file) error {
	var uncounted int64
	for _, s := range sources {
		uncounted += s.size
	}
	// The largest files settle it soonest.
	sources = slices.SortedStableFunc(slices.Values(sources), func(a, b source) int { return cmp.Compare(b.size, a.size) })
	games := 0
	for _, s := range sources {
		if int64(games)+uncounted/int64(shortGameSize) <= MaxGames {
			break
		}
		if f := unchanged(s); f != nil {
			games += len(f.games)
		} else if s.size > 0 && !s.isOtherFile(ctx) { // A pipe has no size, and can be read only once.
			count, _ := persist.CountGames(ctx, s.path) // A failure shows when the file is read.
			games += count
		}
		if uncounted -= s.size; games > MaxGames {
			return Problem{Trouble: TooManyGames, Path: s.path, Count: MaxGames}
		} else if ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}
