package persist

import (
	"errors"
	"syscall"

	"golang.org/x/sys/windows"
)

var refusals = map[syscall.Errno]Refusal{
	windows.ERROR_DISK_FULL: DiskFull, windows.ERROR_HANDLE_DISK_FULL: DiskFull, windows.ERROR_DISK_QUOTA_EXCEEDED: DiskFull,
	windows.ERROR_WRITE_PROTECT: ReadOnly, syscall.EISDIR: IsAFolder, windows.ERROR_DIRECTORY: NotAFolder,
	windows.ERROR_INVALID_NAME: BadName, windows.ERROR_FILENAME_EXCED_RANGE: BadName,
	windows.ERROR_SHARING_VIOLATION: InUse, windows.ERROR_LOCK_VIOLATION: InUse,
	windows.ERROR_NOT_READY: Unreachable, windows.ERROR_BAD_NETPATH: Unreachable, windows.ERROR_BAD_NET_NAME: Unreachable,
	windows.ERROR_NETNAME_DELETED: Unreachable, windows.ERROR_UNEXP_NET_ERR: Unreachable,
	windows.ERROR_CLOUD_FILE_PROVIDER_NOT_RUNNING: Unreachable, windows.ERROR_CLOUD_FILE_NETWORK_UNAVAILABLE: Unreachable,
}

// mayBeHeld reports whether a rename failed as it does while a virus scanner or OneDrive has either file open.
func mayBeHeld(err error) bool {
	refusal, _ := RefusalOf(err)
	return refusal == InUse || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
