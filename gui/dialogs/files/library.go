package files

import (
	"context"

	"othello/gui/text"
	"othello/gui/widgets/gamelist"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

// libraryList is the library's dialog.
type libraryList struct {
	files   *Files
	list    *gamelist.List
	games   []home.Stored
	deleted []deletion
}

type deletion struct {
	index int
	undo  func() error
}

// ShowLibrary lists every game played or edited.
func (f *Files) ShowLibrary() {
	l := &libraryList{files: f}
	l.list = gamelist.Show(gamelist.Config{
		Title: text.T("Library"), Dialogs: f.Dialogs, Post: f.Post, Open: l.open, Export: l.export, Delete: l.delete,
	})
	go func() {
		f.Store.Flush()
		games, unreadable, err := f.Store.Library.List(context.Background())
		f.Post(func() { l.show(games, unreadable, err) })
	}()
}

func (l *libraryList) show(games []home.Stored, unreadable []string, err error) {
	l.games = games
	l.list.SetSource(gamelist.Source{
		Count: len(games), Empty: text.T("Every game that you play is kept here."),
		At: func(i int) gamelist.Game {
			game := listed(&games[i].Entry)
			if saved := games[i].Saved.Format("2006-01-02 15:04"); game.Date == "" || game.Date == saved[:10] {
				game.Date = saved
			}
			return game
		},
	})
	if err != nil {
		l.list.Notify(problem(text.T("Could not read the library"), err))
	} else if count := len(unreadable); count > 0 {
		title := text.N(count, "%d file could not be read", "%d files could not be read", count)
		l.list.Notify(look.Notice{Tone: look.Problem, Title: title, Body: baseName(unreadable[0])})
	}
}

func (l *libraryList) open(i int) { l.files.put(l.games[i].Game, false, nil) }

func (l *libraryList) export(i int) {
	l.files.pickToSave(text.T("Export as .othello, .ggf, .sgf or .pgn"), text.T("game")+persist.Othello.Extension(), func(path string) {
		l.files.export(l.games[i].Game, path, formatNamedBy(path), l.list.Notify)
	})
}

func (l *libraryList) delete(i int) {
	l.list.Hide(i, true)
	l.files.writing.Run(func() func() {
		undo, err := l.files.Store.Library.Delete(l.games[i])
		return func() {
			if err != nil {
				l.list.Hide(i, false)
				l.list.Notify(problem(text.T("Could not delete the game"), err))
				return
			}
			l.deleted = append(l.deleted, deletion{i, undo})
			l.offerUndo()
		}
	})
}

// offerUndo offers to put back the latest of the games deleted while the list has been open.
func (l *libraryList) offerUndo() {
	count := len(l.deleted)
	if count == 0 {
		l.list.Notify(look.Notice{})
		return
	}
	title := text.N(count, "%d game deleted", "%d games deleted", count)
	l.list.Notify(look.Notice{Tone: look.Notable, Title: title, Button: text.T("Undo"), Do: l.restore})
}

func (l *libraryList) restore() {
	last := l.deleted[len(l.deleted)-1]
	l.deleted = l.deleted[:len(l.deleted)-1]
	l.offerUndo()
	l.files.writing.Run(func() func() {
		err := last.undo()
		return func() {
			if l.list.Hide(last.index, err != nil); err != nil {
				l.deleted = append(l.deleted, last)
				notice := problem(text.T("Could not restore the game"), err)
				notice.Button, notice.Do = text.T("Undo"), l.restore
				l.list.Notify(notice)
			}
		}
	})
}
