package exploretab

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"othello/core/repertoire"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

// Import adds every game of a file to the repertoire on show, with its variations and comments: all of them or none.
func (t *Tab) Import(path string) {
	side := t.side
	t.working.Run(func(w task.Work) func() {
		before := t.Store.ReadOpenings().For[side]
		merged := before.Clone()
		skipped, doubtful, err := addFile(w, &merged, path)
		return func() {
			if err != nil {
				t.Stage.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("Could not add %s", text.Plain(filepath.Base(path), 60)), Body: text.RepertoireError(err)})
				return
			}
			t.Store.Prepare(func(o *home.Openings) { o.For[side].Merge(merged) })
			added := merged.Len() - max(before.Len(), 1)
			notice := look.Notice{Title: text.AddedTo(side), Body: text.N(added, "%d new position", "%d new positions", added)}
			if len(skipped) > 0 {
				notice.Tone = look.Notable
				notice.Body = look.Dotted(notice.Body, text.N(len(skipped), "%d game was skipped", "%d games were skipped", len(skipped))) +
					"\n" + text.RepertoireError(skipped[0])
			}
			if doubtful.Games > 0 {
				notice.Tone, notice.Body = look.Notable, notice.Body+"\n"+text.Doubtful(doubtful)
			}
			t.offerUndo(notice, func(o *home.Openings) { o.For[side].Withdraw(merged, before) })
			t.showView(repertoireView)
		}
	})
}

// addFile gives a reason for each game that it leaves out.
func addFile(ctx context.Context, r *repertoire.Repertoire, path string) (skipped []error, doubtful persist.Doubtful, err error) {
	file, err := persist.ReadFile(ctx, path, nil)
	if err != nil {
		return nil, doubtful, err
	}
	for i := range file.SkippedCount {
		skipped = append(skipped, file.Skipped[min(i, len(file.Skipped)-1)])
	}
	for i := range file.Games {
		switch err := cmp.Or(ctx.Err(), r.AddGame(file.Games[i].Game())); {
		case errors.Is(err, repertoire.ErrOtherStart):
			skipped = append(skipped, err)
		case err != nil:
			return nil, doubtful, err
		}
	}
	if len(skipped) == file.SkippedCount+len(file.Games) {
		return nil, doubtful, repertoire.ErrOtherStart
	}
	return skipped, file.Doubtful(), nil
}

func (t *Tab) export() {
	t.Files.ExportTree(text.T("Export the repertoire"), strings.ReplaceAll(t.sides.Selected, ":", ""), t.repertoire().Game)
}
