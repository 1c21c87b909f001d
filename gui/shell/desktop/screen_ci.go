//go:build ci

package desktop

import "fyne.io/fyne/v2"

// freeArea is not known to Fyne's in-memory driver.
func freeArea() fyne.Size { return fyne.Size{} }
