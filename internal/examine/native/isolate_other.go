//go:build !unix

package native

import (
	"os/exec"
	"strconv"
)

// isolate makes cancelling the command end the process's whole tree. Once the
// process has ended by itself, Windows no longer knows its children.
func isolate(cmd *exec.Cmd) (killStrays func()) {
	cmd.Cancel = func() error {
		if err := exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run(); err != nil {
			return cmd.Process.Kill()
		}
		return nil
	}
	return func() {}
}
