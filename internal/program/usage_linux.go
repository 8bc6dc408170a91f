package program

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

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
