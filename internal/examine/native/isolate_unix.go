//go:build unix

package native

import (
	"os/exec"
	"syscall"
)

// isolate gives the process a group of its own. Cancelling the command kills
// the whole group, and so does the returned function.
func isolate(cmd *exec.Cmd) (killChildren func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { _ = cmd.Cancel() } // It fails if the group is empty, as it should be.
}
