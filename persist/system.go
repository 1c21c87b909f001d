package persist

import (
	"errors"
	"io/fs"
	"syscall"
)

// Refusal is why the system would not read or write a file: an English fragment.
type Refusal string

// The refusals.
const (
	NoSuchFile  Refusal = "the file or its folder does not exist"
	NotAllowed  Refusal = "permission was denied"
	DiskFull    Refusal = "the disk is full"
	ReadOnly    Refusal = "the disk is read-only"
	IsAFolder   Refusal = "it is a folder"
	NotAFolder  Refusal = "a file is where a folder should be"
	BadName     Refusal = "the system does not allow that name"
	InUse       Refusal = "another program is using it"
	Unreachable Refusal = "the disk or the network folder does not answer"
)

// Refusals lists every Refusal.
func Refusals() []Refusal {
	return []Refusal{NoSuchFile, NotAllowed, DiskFull, ReadOnly, IsAFolder, NotAFolder, BadName, InUse, Unreachable}
}

// RefusalOf says what a system's error means to the user, if it is one of the usual ones.
func RefusalOf(err error) (Refusal, bool) {
	code, _ := errors.AsType[syscall.Errno](err)
	switch refusal, known := refusals[code]; {
	case known:
		return refusal, true
	case errors.Is(err, fs.ErrNotExist):
		return NoSuchFile, true
	case errors.Is(err, fs.ErrPermission):
		return NotAllowed, true
	}
	return "", false
}

// IsFile is like IsRegular, and holds for OneDrive's files too, which Go reports as irregular.
func IsFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }
