package gamestab

import (
	"context"
	"errors"
	"slices"
	"strings"

	"othello/ai/coach/games"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/explore"
	"othello/persist/home"
)

// mostAdded keeps an archive, which Explore reads where it is, from becoming a file for each game.
const mostAdded = 100_000

// source reads games to add. troubles are why others were left out.
type source func(context.Context) (entries []persist.Entry, troubles []error, err error)

// Add takes in the games of files, and of folders with all below them.
func (t *Tab) Add(paths ...string) {
	t.addFrom(func(ctx context.Context) (entries []persist.Entry, troubles []error, err error) {
		entries, problems, err := explore.Gather(ctx, paths, mostAdded)
		for _, problem := range problems {
			troubles = append(troubles, problem)
		}
		return entries, troubles, err
	})
}

// Paste takes in the games of a text.
func (t *Tab) Paste(pasted string) {
	t.addFrom(func(ctx context.Context) ([]persist.Entry, []error, error) {
		file, err := persist.Read(ctx, []byte(pasted))
		if err != nil {
			return nil, nil, err
		}
		return entriesOf(file)
	})
}

// AddAll takes in games that have been read.
func (t *Tab) AddAll(file *persist.Collection) {
	t.addFrom(func(context.Context) ([]persist.Entry, []error, error) { return entriesOf(file) })
}

func entriesOf(file *persist.Collection) (entries []persist.Entry, troubles []error, err error) {
	if len(file.Games) > mostAdded {
		return nil, nil, explore.Problem{Trouble: explore.TooManyGames}
	}
	for _, fault := range file.Skipped {
		troubles = append(troubles, fault)
	}
	return file.Games, troubles, nil
}

// report is all that came of adding.
type report struct {
	home.Addition
	read, doubtful int
	doubts         []persist.Assumption
	troubles       []error
	err            error
}

func (t *Tab) addFrom(read source) {
	t.Stage.Select(t)
	names := &home.Settings{MyNames: slices.Clone(t.Store.Settings.MyNames)}
	stop := t.change(text.T("Adding games"), func(ctx context.Context, progress func(int, int)) func() look.Notice {
		var r report
		var entries []persist.Entry
		if entries, r.troubles, r.err = read(ctx); r.err == nil {
			r.Addition, r.err = t.Store.Library.Add(ctx, entries, names.Mine, func(done int) { progress(done, len(entries)) })
		}
		for _, entry := range entries {
			if r.read++; len(entry.Assumptions) > 0 {
				r.doubtful, r.doubts = r.doubtful+1, entry.Assumptions
			}
		}
		return func() look.Notice { return t.added(r) }
	})
	t.showProgress(text.T("Adding games"), 0, stop)
}

func (t *Tab) added(r report) look.Notice {
	count := len(r.New)
	notice := look.Notice{Tone: look.Notable, Title: text.N(count, "%d game added", "%d games added", count), Body: r.words()}
	if r.err != nil && !errors.Is(r.err, context.Canceled) || r.read == 0 {
		notice.Tone = look.Problem
	}
	if count == 0 {
		notice.Title = text.T("No game was added")
		return notice
	}
	t.sheet.reset()
	notice = t.offerUndo(notice, func() { t.delete(r.New) })
	if name, likely := games.LikelyOwner(r.New); likely {
		notice.Body = strings.TrimSpace(notice.Body + " " + text.T("Are you %s?", text.Plain(name, 60)))
		claim := func() {
			t.Stage.Notices.Clear()
			t.setNames(append(slices.Clone(t.Store.Settings.MyNames), name))
		}
		notice.Button, notice.Answers = "", []look.Answer{{Label: text.T("That is me"), Do: claim}, {Label: text.T("Undo"), Do: notice.Do}}
	}
	return notice
}

func (r report) words() string {
	var sentences []string
	say := func(count int, sentence string) {
		if count > 0 {
			sentences = append(sentences, sentence)
		}
	}
	say(r.Known, text.N(r.Known, "%d was in your library already.", "%d were in your library already.", r.Known))
	switch tooMany, is := errors.AsType[explore.Problem](r.err); {
	case r.err == nil:
		left := r.read - r.Known - len(r.New)
		say(left, text.N(left, "%d was empty or too large.", "%d were empty or too large.", left))
	case is && tooMany.Trouble == explore.TooManyGames:
		say(1, text.T("At most %d games can be added at once. Explore reads a large archive where it is.", mostAdded))
	case !errors.Is(r.err, context.Canceled):
		say(1, text.Error(r.err))
	}
	if len(r.troubles) > 0 {
		more := len(r.troubles) - 1
		say(1, text.Error(r.troubles[0]))
		say(more, text.N(more, "There was %d more problem.", "There were %d more problems.", more))
	}
	say(r.doubtful, text.N(r.doubtful, "%d left room for doubt:", "%d left room for doubt, such as:", r.doubtful)+" "+text.Assumptions(r.doubts))
	return strings.Join(sentences, " ")
}
