package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/text"
)

// Option is one value of a choice, and its name.
type Option[T comparable] struct {
	Value T
	Label string
}

// Colors are the options for a side.
func Colors() []Option[core.Color] {
	return []Option[core.Color]{{core.Black, text.Color(core.Black)}, {core.White, text.Color(core.White)}}
}

// NewChoice is a row of buttons that sets a value. The chosen one is lit and ticked.
// changed may be nil.
func NewChoice[T comparable](value *T, changed func(), options ...Option[T]) *fyne.Container {
	row := Row(4, 36)
	buttons := make([]*Button, len(options))
	paint := func() {
		for i, button := range buttons {
			button.Importance, button.Icon = widget.MediumImportance, nil
			if options[i].Value == *value {
				button.Importance, button.Icon = widget.SuccessImportance, theme.ConfirmIcon()
			}
			button.Refresh()
		}
	}
	for i, option := range options {
		buttons[i] = NewButton(option.Label, func() {
			*value = option.Value
			paint()
			if changed != nil {
				changed()
			}
		})
		row.Add(buttons[i])
	}
	paint()
	return row
}

// Field puts a caption above a control.
func Field(caption string, control fyne.CanvasObject) *fyne.Container {
	return Stack(4, NewLabel(caption, Caption), control)
}

// SetVisible shows or hides an object, and does nothing when that changes nothing.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}
