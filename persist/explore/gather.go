package explore

import (
	"context"

	"othello/persist"
)

// Gather reads files and folders as Load does, and has their games whole, copies included.
// The error is the context's, or a Problem if there are more than most games.
func Gather(ctx context.Context, paths []string, most int) (games []persist.Entry, problems []Problem, err error) {
	w := walker{folders: map[string]bool{}}
	for _, path := range paths {
		if err := w.visit(ctx, path, true); err != nil {
			return nil, nil, err
		}
	}
	var files []*file
	problems = w.problems
	for _, from := range w.sources {
		collection, problem := from.read(ctx, nil)
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		if problem != nil {
			problems = append(problems, *problem)
		}
		if collection == nil {
			continue
		}
		if games = append(games, collection.Games...); len(games) > most {
			return nil, nil, Problem{Trouble: TooManyGames, Path: from.path, Count: most}
		}
		files = append(files, &file{source: source{path: from.path, chosen: true}})
	}
	return games, append(problems, foldersWithoutGames(paths, files, problems)...), nil
}
