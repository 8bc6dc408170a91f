//go:build !linux

package program

func usageOf(int) usage { return usage{} }
