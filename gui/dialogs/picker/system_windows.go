package picker

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// From shobjidl.h: the places of IFileDialog's and IShellItem's methods, and their constants.
const (
	release, show, setFileTypes, setOptions, setFolder, setFileName, setTitle, getResult = 2, 3, 4, 9, 12, 15, 17, 20
	getDisplayName                                                                       = 5

	overwritePrompt, noChangeDir, pickFolders, forceFileSystem = 0x2, 0x8, 0x20, 0x40
	pathMustExist, fileMustExist, noTestFileCreate             = 0x800, 0x1000, 0x10000
	fileSystemPath                                             = 0x80058000

	errCancelled = syscall.Errno(0x800704c7)
)

var (
	openDialogClass = guid("{DC1C5A9C-E88A-4DDE-A5A1-60F82A20AEF7}")
	saveDialogClass = guid("{C0B4E2F3-BA21-4773-8DBA-335EC946EB8B}")
	iFileDialog     = guid("{42F85136-DB7E-439C-85F1-E4075D135FC8}")
	iShellItem      = guid("{43826D1E-E718-42EE-BC55-A1E261C37BFE}")

	createInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")
	createItem     = windows.NewLazySystemDLL("shell32.dll").NewProc("SHCreateItemFromParsingName")
)

// askSystem shows the Common Item Dialog, on a thread of its own so that the window goes on drawing.
func askSystem(_ context.Context, owner uintptr, request Request) (string, error) {
	runtime.LockOSThread() // and never unlocked, so the thread ends with the goroutine
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE); err != nil {
		return "", err
	}
	defer windows.CoUninitialize()
	class := openDialogClass
	if request.Kind == FileToSave {
		class = saveDialogClass
	}
	var dialog, item *comObject
	err := failure(createInstance.Call(uintptr(unsafe.Pointer(class)), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(iFileDialog)), uintptr(unsafe.Pointer(&dialog))))
	if err != nil {
		return "", err
	}
	defer dialog.release()
	if err = describe(dialog, request); err == nil {
		err = dialog.call(show, owner)
	}
	if errors.Is(err, errCancelled) {
		return "", nil
	} else if err == nil {
		err = dialog.call(getResult, uintptr(unsafe.Pointer(&item)))
	}
	if err != nil {
		return "", err
	}
	defer item.release()
	var path *uint16
	err = item.call(getDisplayName, fileSystemPath, uintptr(unsafe.Pointer(&path)))
	defer windows.CoTaskMemFree(unsafe.Pointer(path))
	return windows.UTF16PtrToString(path), err
}

func describe(dialog *comObject, request Request) error {
	var folder *comObject
	if failure(createItem.Call(uintptr(unsafe.Pointer(wide(filepath.Clean(request.Folder)))), 0,
		uintptr(unsafe.Pointer(iShellItem)), uintptr(unsafe.Pointer(&folder)))) == nil {
		_ = dialog.call(setFolder, uintptr(unsafe.Pointer(folder))) // or else the dialog chooses
		folder.release()
	}
	if len(request.Extensions) > 0 {
		patterns := wide("*" + strings.Join(request.Extensions, ";*"))
		_ = dialog.call(setFileTypes, 1, uintptr(unsafe.Pointer(&[2]*uint16{patterns, patterns}))) // or else it lists all
	}
	options := map[Kind]uintptr{FileToOpen: fileMustExist, FileToSave: overwritePrompt | noTestFileCreate, Folder: pickFolders}[request.Kind]
	return errors.Join(
		dialog.call(setOptions, options|noChangeDir|forceFileSystem|pathMustExist),
		dialog.call(setTitle, uintptr(unsafe.Pointer(wide(request.Title)))),
		dialog.call(setFileName, uintptr(unsafe.Pointer(wide(request.Name)))))
}

type comObject struct{ methods *[getResult + 1]uintptr }

//go:uintptrescapes
func (o *comObject) call(method int, args ...uintptr) error {
	return failure(syscall.SyscallN(o.methods[method], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...))
}

func (o *comObject) release() { _ = o.call(release) }

// failure reads the HRESULT of a call.
func failure(result, _ uintptr, _ error) error {
	if int32(result) < 0 {
		return syscall.Errno(uint32(result))
	}
	return nil
}

func wide(s string) *uint16 {
	encoded, _ := windows.UTF16PtrFromString(s) // no title or path holds a NUL
	return encoded
}

func guid(s string) *windows.GUID {
	id, _ := windows.GUIDFromString(s) // the constants are well formed
	return &id
}
