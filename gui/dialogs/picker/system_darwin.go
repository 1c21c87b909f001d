//go:build cgo

package picker

import (
	"context"
	"net/url"
	"strings"

	"github.com/sqweek/dialog/cocoa"
)

// askSystem shows NSOpenPanel or NSSavePanel, which the library runs on the main thread.
func askSystem(_ context.Context, _ uintptr, request Request) (string, error) {
	// The library reads the folder as a URL, so a plain path with a space or an accent would be dropped.
	folder := (&url.URL{Scheme: "file", Path: request.Folder}).String()
	if request.Kind == Folder {
		return cocoa.DirDlg(request.Title, folder)
	}
	var types []string
	for _, extension := range request.Extensions {
		types = append(types, strings.TrimPrefix(extension, "."))
	}
	return cocoa.FileDlg(request.Kind == FileToSave, request.Title, types, false, folder, request.Name)
}
