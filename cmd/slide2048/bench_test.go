//go:build unix

package main

import (
	"bufio"
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"slide2048/internal/examine/corpus"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

func randomCases(b *testing.B, count int) string {
	path := filepath.Join(b.TempDir(), "cases.in")
	file := must(os.Create(path))
	defer file.Close()
	w, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 2))
	for range count {
		must(w.WriteString(suite.Random(random).String()))
	}
	if err := w.Flush(); err != nil {
		b.Fatal(err)
	}
	return path
}

// A contender is a command that is timed on one input file.
type contender struct {
	args   []string
	input  string
	output string
	times  []time.Duration
	peakMB float64
}

func (c *contender) run(b *testing.B) {
	in, out := must(os.Open(c.input)), must(os.Create(c.output))
	defer in.Close()
	defer out.Close()
	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Stdin, cmd.Stdout = in, out
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	c.times = append(c.times, time.Since(start))
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // The others count in KiB.
		peak *= 1024
	}
	c.peakMB = max(c.peakMB, peak/1e6)
}

func (c *contender) median() float64 {
	slices.Sort(c.times)
	return c.times[len(c.times)/2].Seconds()
}

func BenchmarkSolve(b *testing.B) {
	dir := b.TempDir()
	plainC := filepath.Join(dir, "plain")
	source := corpus.Program("right/many-cases.c")
	must(exec.Command("gcc", "-O2", "-o", plainC, write(b, "plain.c", source)).Output())
	million := randomCases(b, 1_000_000)
	c := &contender{args: []string{plainC}, input: million, output: filepath.Join(dir, "c.out")}
	ours := &contender{args: []string{binary, "solve"}, input: million, output: filepath.Join(dir, "ours.out")}
	tenth := &contender{args: ours.args, input: randomCases(b, 100_000), output: filepath.Join(dir, "tenth.out")}
	for b.Loop() {
		c.run(b)
		ours.run(b)
		tenth.run(b)
	}
	if !bytes.Equal(must(os.ReadFile(c.output)), must(os.ReadFile(ours.output))) {
		b.Fatal("the two solutions disagree")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.median(), "C-s")
	b.ReportMetric(ours.median(), "solve-s")
	b.ReportMetric(c.median()/ours.median(), "times-as-fast")
	b.ReportMetric(ours.median()/tenth.median(), "time-for-10x-cases")
	b.ReportMetric(ours.peakMB, "peak-MB")
}

func BenchmarkCheck(b *testing.B) {
	for name, want := range map[string]judge.Verdict{
		"right/plain.c": judge.Accepted, "mistakes/pairs-from-top.c": judge.WrongAnswer, "slips/endless.c": judge.TimeLimit,
	} {
		b.Run(name, func(b *testing.B) {
			file := write(b, "main.c", corpus.Program(name))
			for b.Loop() {
				if got := finish(b, command(b, "", "check", file)); !strings.Contains(got.stdout, tell(want.Name())) {
					b.Fatalf("got %+v", got)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
		})
	}
}
