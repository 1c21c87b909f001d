//go:build unix

package persist

import "syscall"

var refusals = map[syscall.Errno]Refusal{
	syscall.ENOSPC: DiskFull, syscall.EDQUOT: DiskFull, syscall.EFBIG: DiskFull,
	syscall.EROFS: ReadOnly, syscall.EISDIR: IsAFolder, syscall.ENOTDIR: NotAFolder, syscall.ELOOP: NoSuchFile,
	syscall.ENAMETOOLONG: BadName, syscall.EILSEQ: BadName, syscall.EBUSY: InUse, syscall.ETXTBSY: InUse,
	syscall.EIO: Unreachable, syscall.ESTALE: Unreachable, syscall.ENOTCONN: Unreachable,
	syscall.EHOSTDOWN: Unreachable, syscall.ETIMEDOUT: Unreachable,
}

// mayBeHeld never holds, since an open file does not stop a rename here.
func mayBeHeld(error) bool { return false }
