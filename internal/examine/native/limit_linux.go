package native

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// capAddresses limits a process that has just started. It fails, harmlessly, if
// the process has ended or the limit is lower already.
func capAddresses(pid int) {
	_ = unix.Prlimit(pid, unix.RLIMIT_AS, &unix.Rlimit{Cur: AddressSpaceMB << 20, Max: AddressSpaceMB << 20}, nil)
}

// capped returns a command line under the same limit. It costs a shell, but is
// in time for the children that a compiler starts at once.
func capped(args ...string) []string {
	script := fmt.Sprintf(`ulimit -v %d 2>&-; exec "$@"`, AddressSpaceMB<<10)
	return slices.Concat([]string{"/bin/sh", "-c", script, "sh"}, args)
}

func usageOf(pid int) usage {
	// The fields after the name, as in proc_pid_stat(5).
	const state, userTime, systemTime, residentPages = 0, 11, 12, 21
	const clockTick = time.Second / 100

	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)) // It may just have ended.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= residentPages {
		return usage{}
	}
	number := func(field int) int {
		n, _ := strconv.Atoi(fields[field])
		return n
	}
	return usage{
		cpu:       time.Duration(number(userTime)+number(systemTime)) * clockTick,
		memoryMB:  number(residentPages) / (1 << 20 / os.Getpagesize()),
		blameless: fields[state] == "R" || fields[state] == "T",
	}
}
