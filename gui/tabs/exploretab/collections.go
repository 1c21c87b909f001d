package exploretab

import (
	"context"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"othello/ai/coach/practice"
	"othello/gui/dialogs/files"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/explore"
	"othello/persist/home"
)

const (
	// patience is how long a load may take before its progress shows.
	patience     = 120 * time.Millisecond
	mostProblems = 20
)

// Collections are the files and folders of games that the user has added, and the library.
type Collections struct {
	*home.Store
	stage *stage.Stage
	files *files.Files

	loading *task.Slot
	// progress is above 0 during a load that takes a while.
	progress float64
	index    *explore.Index
	// latest is the index for work in the background, which loads one if the tab has not.
	latest   atomic.Pointer[explore.Index]
	problems []string
	// rows is the list in the dialog.
	rows *fyne.Container
}

// NewCollections reads nothing yet.
func NewCollections(s *home.Store, stage *stage.Stage, f *files.Files) *Collections {
	return &Collections{Store: s, stage: stage, files: f, loading: task.NewSlot(f.Post), rows: look.Stack(look.Gap)}
}

// Add takes files and folders, and ignores those that it has.
func (c *Collections) Add(paths ...string) {
	for _, path := range paths {
		if path = filepath.Clean(path); !slices.Contains(c.Settings.Collections, path) {
			c.Settings.Collections = append(c.Settings.Collections, path)
		}
	}
	c.changed()
}

func (c *Collections) remove(path string) {
	c.Settings.Collections = slices.DeleteFunc(c.Settings.Collections, func(p string) bool { return p == path })
	c.changed()
}

func (c *Collections) changed() {
	c.SaveSettings()
	c.Load()
	c.list()
	c.stage.Refresh()
}

// Load reads the files that are new or have changed, in the background.
func (c *Collections) Load() {
	old, paths, began := c.latest.Load(), c.paths(), time.Now()
	c.loading.Run(func(w task.Work) func() {
		c.Flush()
		index, err := old.Reload(w, paths, func(done float64) {
			if time.Since(began) > patience && int(100*done)%10 == 0 {
				w.Report(func() { c.progress = done; c.stage.Refresh() })
			}
		})
		return func() { c.loaded(index, err) }
	})
}

func (c *Collections) paths() []string {
	return append(slices.Clone(c.Settings.Collections), c.Library.Folder())
}

// People makes a function that tells what people play, for any goroutine. It may have to read the collections first.
func (c *Collections) People() func(context.Context) practice.People {
	paths := c.paths()
	return func(ctx context.Context) practice.People {
		if c.latest.Load() == nil {
			index, _ := explore.Load(ctx, paths, nil) // without one, the book stands in
			c.latest.CompareAndSwap(nil, index)
		}
		return c.latest.Load().People(explore.Filter{})
	}
}

// Close ends a load.
func (c *Collections) Close() { c.loading.Stop() }

func (c *Collections) loaded(index *explore.Index, err error) {
	var problems []string
	if err != nil {
		problems = append(problems, text.Error(err))
	}
	for _, problem := range index.Problems() {
		if problem.Path != c.Library.Folder() { // which is missing or empty until a game has been played
			problems = append(problems, text.Error(problem))
		}
	}
	if len(problems) > 0 && !slices.Equal(problems, c.problems) {
		c.stage.Notices.Show(look.Notice{
			Tone: look.Problem, Title: text.T("Some games could not be read"), Body: problems[0], Button: text.T("Details"), Do: c.Show,
		})
	}
	c.latest.Store(index)
	c.index, c.problems, c.progress = index, problems, 0
	c.list()
	c.stage.Refresh()
}

// Show opens the dialog that lists the collections.
func (c *Collections) Show() {
	if c.index == nil && !c.loading.Busy() {
		c.Load()
	}
	c.list()
	add := func(path string) { c.Add(path) }
	c.files.Dialogs.Show(modal.Dialog{
		Title: text.T("Collections"), Size: fyne.NewSize(640, 460),
		Content: look.Column(1,
			look.NewParagraph(text.T("Explore counts the games in these files and folders, in any format. The free WTHOR archive of tournament games comes from the Fédération Française d'Othello (ffothello.org).")),
			container.NewVScroll(look.Pad(c.rows, 0, 8))),
		Extras: []fyne.CanvasObject{
			look.Primary(text.T("Add a folder…"), func() { c.files.PickFolder(add) }),
			look.NewButton(text.T("Add a file…"), func() { c.files.PickFile(c.files.Folder(), add) }),
		},
	})
}

func (c *Collections) list() {
	words := func(title, caption string) *fyne.Container {
		return look.Stack(2, look.NewLabel(title, look.Heading), look.NewLabel(caption, look.Caption))
	}
	c.rows.Objects = []fyne.CanvasObject{words(text.T("Library"), text.T("Every game that you play is kept here."))}
	for _, path := range c.Settings.Collections {
		c.rows.Add(look.Beside(0, words(text.Plain(filepath.Base(path), 80), text.Plain(filepath.Dir(path), 200)),
			look.IconButton(theme.ContentRemoveIcon(), text.T("Remove"), func() { c.remove(path) })))
	}
	total := text.T("In all: %s", text.Games(c.index.Len()))
	if c.loading.Busy() {
		total = text.T("Reading the collections…")
	}
	c.rows.Add(look.NewLabel(total, look.Body))
	remarks := slices.Clone(c.problems)
	for path, doubtful := range c.index.Doubts() {
		remarks = append(remarks, text.T("%s: %s", text.Plain(filepath.Base(path), 80), text.Doubtful(doubtful)))
	}
	for _, remark := range remarks[:min(len(remarks), mostProblems)] {
		c.rows.Add(look.NewParagraph(remark))
	}
	c.rows.Refresh()
}
