//go:build unix

package outside

import (
	"fmt"
	"os/exec"
	"syscall"
)

// watchScript reads a process group's number, and kills the group when its input ends. The system
// ends that input however this program dies. Linux's parent-death signal would spare grandchildren,
// and macOS has none. The engine's command never reaches this shell.
const watchScript = `trap '' HUP INT TERM; read group || exit; read rest; kill -s KILL -- "-$group"`

// startFamily starts a command in a process group of its own, which kill or this program's end kills.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	watcher := exec.Command("/bin/sh", "-c", watchScript)
	watcher.SysProcAttr, cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}, &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := watcher.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := watcher.Start(); err != nil {
		return nil, err
	}
	dismiss := func() {
		_ = watcher.Process.Kill()
		_ = watcher.Wait()
	}
	if err := cmd.Start(); err != nil {
		dismiss()
		return nil, err
	}
	fmt.Fprintln(lifeline, cmd.Process.Pid)
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill() // It may have left its group.
		dismiss()
	}, nil
}
