//go:build !linux

package sound

func muteLibraryErrors() {}
