//go:build !ci

package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// freeArea is the screen without its task bars. Fyne opens a window on the screen at the origin,
// or else on the primary one, which is listed first.
func freeArea() (area fyne.Size) {
	for i, monitor := range glfw.GetMonitors() {
		if x, y := monitor.GetPos(); i == 0 || (x == 0 && y == 0) {
			_, _, width, height := monitor.GetWorkarea()
			area = fyne.NewSize(float32(width), float32(height))
		}
	}
	return area
}
