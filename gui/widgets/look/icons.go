package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Icons that Fyne lacks. Symbols from a font are missing on some systems.
var (
	FirstIcon    = icon("first", "M5 5h2v14H5zM18 6.4 16.6 5l-7 7 7 7 1.4-1.4L12.4 12z")
	BackIcon     = icon("back", "M16 6.4 14.6 5l-7 7 7 7 1.4-1.4L10.4 12z")
	ForwardIcon  = icon("forward", "M8 6.4 9.4 5l7 7-7 7L8 17.6l5.6-5.6z")
	LastIcon     = icon("last", "M17 5h2v14h-2zM6 6.4 7.4 5l7 7-7 7L6 17.6l5.6-5.6z")
	FilterIcon   = icon("filter", "M3 6h18v2H3zM6 11h12v2H6zM10 16h4v2h-4z")
	BranchesIcon = icon("branches", "M6 3h2.4v8.6l7-5.2L14 4.6l6-.6-1.8 5.8-1.4-1.5-8.4 6.3V21H6z")
)

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", []byte(svg)))
}
