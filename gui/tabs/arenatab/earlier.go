package arenatab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/match"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

// earlierMatch is a match read back from the data folder.
type earlierMatch struct {
	*match.Results
	date string
}

func readMatch(ctx context.Context, file home.MatchFile) (*earlierMatch, error) {
	games, err := persist.ReadFile(ctx, file.Path, nil)
	if err != nil {
		return nil, err
	}
	return &earlierMatch{match.Recorded(games.Games), dateOf(file)}, nil
}

func dateOf(file home.MatchFile) string { return file.Began.Format("2006-01-02 15:04") }

// matchRow is a line of the list. Its words come once its file has been read.
type matchRow struct {
	file             home.MatchFile
	games, standings string
}

// matchList is the dialog of earlier matches.
type matchList struct {
	*Tab
	rows             []matchRow
	list             *look.List
	message          *look.Label
	listing, opening *task.Slot
	dialog           *modal.Shown
}

func (t *Tab) showEarlierMatches() {
	l := &matchList{Tab: t, message: look.NewLabel("", look.Body), listing: task.NewSlot(t.Post), opening: task.NewSlot(t.Post)}
	l.list = look.NewList(func() int { return len(l.rows) }, look.NewItem, func(item *look.Item, i int) {
		item.Set(dateOf(l.rows[i].file), l.rows[i].games, l.rows[i].standings)
	}, l.open)
	l.dialog = t.Dialogs.Show(modal.Dialog{
		Title: text.T("Earlier matches"), Size: fyne.NewSize(640, 470), Content: container.NewStack(look.Stack(0, l.message), l.list),
		OnClosed: func() { l.listing.Stop(); l.opening.Stop() },
	})
	dir := t.Store.Dir
	l.listing.Run(func(w task.Work) func() {
		files, err := home.Matches(dir)
		w.Report(func() { l.show(files, err) })
		for i := 0; i < len(files) && w.Err() == nil; i++ {
			row := summarize(w, files[i])
			w.Report(func() { l.set(i, row) })
		}
		return func() {}
	})
}

func (l *matchList) show(files []home.MatchFile, err error) {
	for _, file := range files {
		l.rows = append(l.rows, matchRow{file: file})
	}
	l.list.Refresh()
	if len(files) == 0 && err != nil {
		l.message.SetText(text.Error(err))
	} else if len(files) == 0 {
		l.message.SetText(text.T("Every match that you run is kept here."))
	}
}

func (l *matchList) set(i int, row matchRow) {
	l.rows[i] = row
	l.list.RefreshItem(i)
}

func summarize(ctx context.Context, file home.MatchFile) matchRow {
	m, err := readMatch(ctx, file)
	if err != nil {
		return matchRow{file: file, standings: text.Error(err)}
	}
	var scores []string
	for _, s := range m.Table().Ranked() {
		scores = append(scores, text.Plain(s.Name, 40)+" "+text.Percent(s.Score()))
	}
	return matchRow{file, text.Games(len(m.Games())), look.Dotted(scores...)}
}

func (l *matchList) open(i int) {
	file := l.rows[i].file
	l.opening.Run(func(w task.Work) func() {
		m, err := readMatch(w, file)
		return func() {
			if err != nil {
				l.set(i, matchRow{file: file, standings: text.Error(err)})
				return
			}
			l.dialog.Close()
			l.earlier = m
			l.Stage.Notices.Clear()
			l.Stage.Select(l.Tab)
		}
	})
}
