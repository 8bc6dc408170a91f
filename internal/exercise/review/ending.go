package review

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file knows the lines by which a window tells that a run has ended badly.

// signsOfCrash are what shells and C libraries say of one.
var signsOfCrash = []string{
	"segmentation fault", "floating point exception", "core dumped", "bus error", "illegal instruction", "stack smashing",
	"terminate called", "abort trap", "zsh: abort", "記憶體區段錯誤", "段错误",
}

// statusPrefixes are what IDEs put before an exit status.
var statusPrefixes = []string{"return value", "process returned", "exit code", "exit status", "with code", "with status"}

func (l line) tellsOfSignal() bool {
	text := strings.ToLower(strings.TrimSpace(l.String()))
	hasSign := slices.ContainsFunc(signsOfCrash, func(sign string) bool { return strings.Contains(text, sign) })
	return text == "aborted" || text == "killed" || hasSign
}

// status returns the exit status that the line gives, or 0.
func (l line) status() uint32 {
	for _, prefix := range statusPrefixes {
		_, rest, _ := strings.Cut(strings.ToLower(l.String()), prefix)
		rest = strings.TrimLeft(rest, " :=")
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "-0123456789"))]
		if status, _ := strconv.ParseInt(digits, 10, 64); status != 0 {
			return uint32(status)
		}
	}
	return 0
}

// statusesOfCrash are those of Windows for a bad access, a division by zero, and a stack that has overflowed or been overrun.
// Any other can be what a void main has left behind.
var statusesOfCrash = []uint32{0xC0000005, 0xC0000094, 0xC00000FD, 0xC0000409}

// badEnding words the line, if it tells of one.
func (l line) badEnding() fact.Fact {
	quoted := judge.Clip(strings.TrimSpace(l.String()))
	switch status := l.status(); {
	case l.tellsOfSignal() || slices.Contains(statusesOfCrash, status):
		return fact.Of("review.crash", quoted)
	case status != 0:
		return fact.Of("review.status", quoted)
	}
	return fact.Fact{}
}
