//go:build !linux

package native

func capAddresses(int) {}

func capped(args ...string) []string { return args }

func usageOf(int) usage { return usage{} }
