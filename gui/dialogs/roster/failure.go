package roster

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/ai/outside"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// FailureNotice says what went wrong with a bot, and offers an outside engine's last lines.
func FailureNotice(dialogs *modal.Stack, title string, err error) look.Notice {
	notice := look.Notice{Tone: look.Problem, Title: title, Body: text.Error(err)}
	if failure, ok := errors.AsType[*outside.Failure](err); ok && len(failure.Lines) > 0 {
		notice.Button, notice.Do = text.T("Details"), func() {
			lines := &widget.Label{Text: strings.Join(failure.Lines, "\n"), TextStyle: fyne.TextStyle{Monospace: true}, Selectable: true}
			key := text.T("The last lines: > sent, < received, ! on its error stream.")
			dialogs.Show(modal.Dialog{
				Title: title, Size: fyne.NewSize(760, 520),
				Content: look.Column(1, look.NewParagraph(notice.Body+" "+key), container.NewScroll(lines)),
			})
		}
	}
	return notice
}
