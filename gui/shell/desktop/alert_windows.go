package desktop

import "golang.org/x/sys/windows"

// Alert shows a message box, if the program has no console in which its error would be seen.
func Alert(message string) {
	if _, err := windows.GetConsoleCP(); err != nil {
		_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr("Othello"), windows.MB_ICONERROR)
	}
}
