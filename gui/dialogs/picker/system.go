package picker

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// dialogOver is the system's dialog, owned by a window. It is nil for a window that is only in memory.
func dialogOver(window fyne.Window) (dialog systemDialog) {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return nil
	}
	native.RunNative(func(handles any) {
		var owner uintptr // Fyne gives none that Wayland's portal can use, and macOS needs none
		switch h := handles.(type) {
		case driver.X11WindowContext:
			owner = h.WindowHandle
		case driver.WindowsWindowContext:
			owner = h.HWND
		}
		dialog = func(ctx context.Context, request Request) (string, error) { return askSystem(ctx, owner, request) }
	})
	return dialog
}
