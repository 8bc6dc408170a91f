//go:build js

package main

import (
	"sync"
	"time"

	"slide2048/internal/examine/clang"
)

// This file says how long a tool may take on a student's program. Only the page can stop one, by ending the worker.

// A limit is the longer of a time, and so many times what the device takes for the smallest program.
type limit struct {
	least time.Duration
	times time.Duration
}

// On a computer, the shorter limits are over 20 times what C takes, and 4 times what bits/stdc++.h takes if it cannot be precompiled.
var (
	limitForC   = limit{8 * time.Second, 60}
	limitForCPP = limit{25 * time.Second, 400}
)

// pace measures the smallest program, once the browser has got the compiler's own code ready.
var pace = sync.OnceValue(func() (took time.Duration) {
	for range 2 {
		start := time.Now()
		list, tree := toTool(clang.Smallest())
		_, _ = await(host.Get("machine").Call("llvm", list, tree, "-", false)) // The program's own turn would meet the same trouble.
		took = time.Since(start)
	}
	return took
})

func patienceFor(withCPP bool) time.Duration {
	l := limitForC
	if withCPP {
		l = limitForCPP
	}
	return max(l.least, l.times*pace())
}
