package roster

import (
	"cmp"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"othello/ai/outside"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/picker"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// engineForm is the dialog in which one engine is entered and tested.
type engineForm struct {
	*engineList
	old                   home.Engine
	spec                  outside.Spec
	name, command, folder *look.Entry
	testing               *task.Slot
	result                *look.Banner
	dialog                *modal.Shown
}

func (l *engineList) edit(old home.Engine) {
	f := &engineForm{engineList: l, old: old, testing: task.NewSlot(l.post), result: look.NewBanner(64, nil)}
	f.spec, _ = outside.ParseSpec(old.Player) // a new engine has none
	f.spec.Protocol = cmp.Or(f.spec.Protocol, outside.NBoard)
	f.name, f.command, f.folder = look.NewEntry(text.T("Optional")), look.NewEntry("python3 bot.py"), look.NewEntry(text.T("The program's own, if its full path is given"))
	f.name.Text, f.command.Text, f.folder.Text = old.Name, f.spec.Command, f.spec.Dir
	f.result.Set(look.Notice{Body: text.T("Arguments follow the program: Edax needs -nboard, and NTest needs x. Put quotes round a path that has spaces.")})
	f.dialog = l.dialogs.Show(modal.Dialog{
		Title: text.T("Outside engine"), Size: fyne.NewSize(dialogWidth, 0),
		Content: look.Stack(look.Gap,
			look.Field(text.T("Command"), look.Beside(0, f.command, look.NewButton(text.T("Browse…"), f.browse))),
			look.Field(text.T("Folder to run it in"), f.folder),
			look.Row(look.Gap, 0, look.Field(text.T("Name"), f.name), look.Field(text.T("Protocol"), look.NewChoice(&f.spec.Protocol, nil,
				look.Option[outside.Protocol]{Value: outside.NBoard, Label: "NBoard"},
				look.Option[outside.Protocol]{Value: outside.GTP, Label: "GTP"}))),
			f.result),
		Extras:  []fyne.CanvasObject{look.NewButton(text.T("Test"), f.test)},
		Confirm: text.T("Save"), Accept: f.accept, OnConfirm: func() { l.replace(old, f.entered()) }, OnClosed: f.testing.Stop,
	})
	l.dialogs.Window.Canvas().Focus(f.command)
}

func (f *engineForm) browse() {
	start, _ := os.UserHomeDir() // without one, the dialog chooses
	request := picker.Request{Kind: picker.FileToOpen, Title: text.T("Choose the program"), Folder: start}
	picker.New(f.dialogs, f.post).Ask(request, func(path string) {
		command, folder := outside.CommandFor(path)
		f.folder.SetText(folder)
		f.command.SetText(command)
		f.dialogs.Window.Canvas().Focus(f.command)
		f.command.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // where its arguments go
	})
}

// entered is the engine as the form has it.
func (f *engineForm) entered() home.Engine {
	f.spec.Command, f.spec.Dir = strings.TrimSpace(f.command.Text), strings.TrimSpace(f.folder.Text)
	return home.Engine{Name: text.Plain(cmp.Or(strings.TrimSpace(f.name.Text), f.spec.ProgramName()), 40), Player: f.spec.String()}
}

func (f *engineForm) say(notice look.Notice) {
	f.result.Set(notice)
	f.dialog.Fit()
}

func (f *engineForm) accept() bool {
	engine := f.entered()
	if _, err := outside.ParseSpec(engine.Player); err != nil {
		f.say(look.Notice{Tone: look.Problem, Body: text.Error(err)})
		return false
	}
	if engine.Name != f.old.Name && f.IsEngine(engine.Seat()) {
		f.say(look.Notice{Tone: look.Problem, Body: text.T("Another engine is already called %s.", engine.Name)})
		return false
	}
	return true
}

func (f *engineForm) test() {
	spec, err := outside.ParseSpec(f.entered().Player)
	if err != nil {
		f.say(look.Notice{Tone: look.Problem, Body: text.Error(err)})
		return
	}
	f.say(look.Notice{Body: text.T("Waiting for its first move…")})
	f.testing.Run(func(w task.Work) func() {
		name, move, err := outside.Test(w, spec)
		return func() {
			if err != nil {
				f.say(FailureNotice(f.dialogs, text.T("The engine does not work"), err))
				return
			}
			if f.name.Text == "" {
				f.name.SetText(text.Plain(name, 40))
			}
			f.say(look.Notice{Tone: look.Notable, Title: text.T("The engine works"), Body: text.T("It opened with %v.", move)})
		}
	})
}
