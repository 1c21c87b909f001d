package picker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
	"othello/gui/widgets/look"
)

type entry struct {
	name     string
	isFolder bool
}

// readFolder lists what is not hidden, the folders first.
func readFolder(folder string, onlyFolders bool) ([]entry, error) {
	listed, err := os.ReadDir(folder)
	slices.SortStableFunc(listed, func(a, b os.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	var folders, files []entry
	for _, item := range listed {
		info, err := os.Stat(filepath.Join(folder, item.Name())) // which follows a link
		switch {
		case err != nil || strings.HasPrefix(item.Name(), "."):
		case info.IsDir():
			folders = append(folders, entry{item.Name(), true})
		case !onlyFolders:
			files = append(files, entry{item.Name(), false})
		}
	}
	return append(folders, files...), err
}

// row shows an entry.
type row struct {
	widget.BaseWidget
	icon *widget.Icon
	name *look.Label
}

func newRow() *row {
	r := &row{icon: widget.NewIcon(nil), name: look.NewLabel("", look.Body)}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(e entry) {
	r.name.SetText(text.Path(e.name))
	if e.isFolder {
		r.icon.SetResource(theme.FolderIcon())
	} else {
		r.icon.SetResource(theme.FileIcon())
	}
}

// CreateRenderer is for Fyne.
func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(look.Pad(look.Beside(1, r.icon, r.name), 8, 4))
}
