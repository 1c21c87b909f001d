package games

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"othello/ai/coach/review"
	"othello/core"
	"othello/persist/home"
)

const (
	// stepSize games are read in well under a second.
	stepSize = 128
	// newsInterval is how often a long update shows what it has so far, unless making the list
	// would then take more than one part in newsCost of the time.
	newsInterval, newsCost = time.Second, 10
)

// Catalogue keeps a list in step with the library. Any goroutine may call its methods, which wait for the disk.
type Catalogue struct {
	Library *home.Library
	// Effort is what a review must have taken to count.
	Effort review.Effort
	// Levels has the names by which a search finds the levels.
	Levels map[core.Seat]string

	mutex sync.Mutex
	known map[*home.Stored]*Game
}

// List is the library at one moment. It never changes.
type List struct {
	// Games has the newest first, and Waiting those of them that are still to be reviewed.
	Games, Waiting []*Game
	// Reviewed counts the others that want a review, and Unread the games that the update has yet to read.
	Reviewed, Unread int
	// Unreadable has the paths of damaged files.
	Unreadable []string

	unclaimed, unexamined []*Game
}

// Request says what an update is to do.
type Request struct {
	// Thorough looks at every file, even if no program seems to have been at the folder.
	Thorough bool
	// Mine gives the user's sides by the players' names. Games that nobody has claimed get them,
	// but for the one with the ID OnBoard, which is the window's to change.
	Mine    func(names [2]string) core.Sides
	OnBoard string
}

// Update passes the list to show, several times if there is much to read. The last one is complete.
func (c *Catalogue) Update(ctx context.Context, request Request, show func(*List)) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if request.Thorough {
		if err := c.Library.Scan(ctx); err != nil {
			return err
		}
	}
	var failure error
	tried := map[string]bool{} // so that a game which cannot be claimed is tried once
	for {
		began := time.Now()
		list, err := c.list(ctx, request, tried)
		if err != nil {
			return err
		}
		if list.Unread == 0 || list.Unread > stepSize {
			show(list)
		}
		if list.Unread == 0 {
			c.Library.SaveIndex()
			return failure
		}
		if err := c.advance(ctx, list, request, tried, max(newsInterval, newsCost*time.Since(began))); err != nil {
			failure = err
		}
	}
}

// advance claims or examines games for a while.
func (c *Catalogue) advance(ctx context.Context, list *List, request Request, tried map[string]bool, while time.Duration) error {
	games, step := list.unexamined, func(some []*home.Stored) error { return c.Library.Examine(ctx, some, c.examine) }
	if len(list.unclaimed) > 0 {
		games, step = list.unclaimed, func(some []*home.Stored) error {
			for _, game := range some {
				tried[game.Path] = true
			}
			return c.Library.Amend(ctx, some, func(g *core.Game) { Claim(g, request.Mine) }, func(int) {})
		}
	}
	began := time.Now()
	for some := range slices.Chunk(games, stepSize) {
		if err := step(stored(some)); err != nil || time.Since(began) > while {
			return err
		}
	}
	return nil
}

func (c *Catalogue) list(ctx context.Context, request Request, tried map[string]bool) (*List, error) {
	all, unreadable, err := c.Library.Games(ctx)
	if err != nil || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	list, known := &List{Games: make([]*Game, len(all)), Unreadable: unreadable}, make(map[*home.Stored]*Game, len(all))
	for i, s := range all {
		g := c.known[s]
		if g == nil {
			g = newGame(s, c.Levels)
		}
		list.Games[i], known[s] = g, g
	}
	c.known = known
	slices.SortFunc(list.Games, newestFirst)
	rules := c.rules()
	for _, g := range list.Games {
		switch {
		case claimable(g.Record) && g.Record.ID != request.OnBoard && !tried[g.Path] && request.Mine(g.Info.Names) != core.Sides{}:
			list.unclaimed = append(list.unclaimed, g)
		case !g.WantsReview():
		case g.Findings.By != rules:
			list.unexamined = append(list.unexamined, g)
		case g.Findings.Reviewed:
			list.Reviewed++
		default:
			list.Waiting = append(list.Waiting, g)
		}
	}
	list.Unread = len(list.unclaimed) + len(list.unexamined)
	return list, nil
}

var build = sync.OnceValue(func() string {
	if info, known := debug.ReadBuildInfo(); known {
		return info.Main.Version
	}
	return ""
})

// rules changes with each release, which may grade a move otherwise. Older findings show until they are replaced.
func (c *Catalogue) rules() string { return fmt.Sprint(build(), c.Effort) }

func (c *Catalogue) examine(game *core.Game) home.Findings {
	found := home.Findings{By: c.rules()}
	if game == nil || review.NewJob(game.End(), c.Effort).Len() > 0 {
		return found
	}
	side, _ := game.Record.Mine.Only()
	summary := review.Summarize(game, game.End())
	found.Reviewed, found.GivenAway = true, summary.Players[side].GivenAway
	for _, n := range summary.Mistakes {
		if m, _ := review.Of(game, n); n.Mover() == side {
			found.Mistakes = append(found.Mistakes, string(m.Explain().Kind))
		}
	}
	return found
}
