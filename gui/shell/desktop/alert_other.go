//go:build !windows

package desktop

// Alert does nothing, since the error is printed. Only Windows builds a program with nowhere to print.
func Alert(string) {}
