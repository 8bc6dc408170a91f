package clang

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A binary is a student's program, instrumented and linked, which the machine can load.
type binary struct {
	toolchain  *Toolchain
	file       source.File
	unit       *unit
	text       string // its IR, as Clang gave it
	wasm       *[]byte
	sites      *monitor.Map
	mutedLines []int
	recorded   monitor.Switches
}

func (b binary) executable() examine.Executable {
	return examine.Executable{
		Run:       b.run,
		Variants:  []examine.Variant{examine.UnsetIsZero, examine.UnsetIsOne, examine.OtherGarbage},
		Budget:    checkBudget,
		Muted:     b.without,
		WithEdits: b.withEdits,
		Switched:  b.switched,
		Sites:     b.sites,
		Record:    b.record,
	}
}

func (b binary) without(lines []int) examine.Executable {
	b.mutedLines = lines
	return b.executable()
}

func (b binary) switched(on monitor.Switches) examine.Executable {
	b.recorded = on
	return b.executable()
}

func (b binary) withEdits() (examine.Executable, []catalogue.Edit, error) {
	text, edits := catalogue.Try(b.text, b.file)
	instrumented, sites, err := monitor.Instrument(text)
	if err != nil {
		return examine.Executable{}, nil, err
	}
	wasm, _, err := b.toolchain.link(instrumented, b.unit)
	if wasm == nil {
		return examine.Executable{}, nil, cmp.Or(err, b.unit.unknownLimit())
	}
	b.wasm, b.sites = &wasm, sites
	return b.executable(), slices.DeleteFunc(edits, func(e catalogue.Edit) bool { return slices.Contains(b.mutedLines, e.Lines[0]) }), nil
}

func (b binary) record(c judge.Case) (monitor.Result, error) {
	request := requestFor(examine.Run{Case: c, Steps: budget(c) / 10, Switches: b.recorded})
	request.MaxEvents = record.MaxEvents
	return b.ask(request)
}

// checkBudget bounds a whole check. It is a few seconds, and 100 times what a plain solution takes.
const checkBudget = 40_000_000

// budget returns how many rounds of loops and calls a run may take. It is over
// 10,000 times what a plain solution takes, for every N in the suite.
func budget(c judge.Case) int {
	const fixed, perSlide, mostSlides = 1_500_000, 700_000, 100
	return fixed + perSlide*min(c.N, mostSlides)
}

func requestFor(run examine.Run) monitor.Request {
	request := monitor.Request{
		Input: run.Input(), Steps: budget(run.Case), Fill: monitor.Garbage, Filled: monitor.None, Switches: run.Switches,
	}
	if run.Steps > 0 {
		request.Steps = run.Steps
	} else if run.Hurried {
		request.Steps /= 50
	}
	if run.Board != nil {
		request.Board = run.Board.Layout
	}
	switch run.Variant {
	case examine.UnsetIsZero:
		request.Fill = 0
	case examine.UnsetIsOne:
		request.Fill = 1
	case examine.OtherGarbage:
		request.OtherGarbage = true
	}
	return request
}

func (b binary) run(ctx context.Context, run examine.Run) (report.Outcome, error) {
	request := requestFor(run)
	result, err := b.ask(request)
	if err != nil {
		return report.Outcome{}, err
	}
	if strings.Contains(result.Stderr, "-fno-exceptions mode") { // The library aborts where it would throw.
		result.End.Fault, result.Stderr = monitor.Thrown, ""
	}
	line := b.site(result.End.Site).Line
	switch {
	case result.End.Fault == monitor.Thrown && b.unit.written.Find("catch") >= 0:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.exception"))
	case result.End.Fault == monitor.OutOfMemory && len(result.BadAccesses) > 0: // A judge's memory would not help.
		return report.Outcome{}, &examine.Limit{Remark: b.outcome(result).BadAccesses[0]}
	case result.End.Fault == monitor.OutOfMemory:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.heap"))
	case result.End.Fault == monitor.ReadFile:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.file"))
	}
	outcome := b.outcome(result)
	if run.Board != nil {
		outcome.LastBoard = run.Board.Last(result)
	}
	if request.Fill != monitor.Garbage {
		outcome.Unset, err = b.decisiveUnset(request)
	}
	return outcome, cmp.Or(err, ctx.Err())
}

// decisiveUnset returns the first unset variable whose filling alone changes the run.
func (b binary) decisiveUnset(request monitor.Request) (source.Remark, error) {
	fill := request.Fill
	request.Fill = monitor.Garbage
	plain, err := b.ask(request)
	for _, read := range plain.Unset {
		if read.Variable == monitor.None {
			continue
		}
		request.Fill, request.Filled = fill, read.Variable
		if filled, err := b.ask(request); err != nil || filled.Output != plain.Output || filled.End.Fault != plain.End.Fault {
			return b.remark(read, fact.Of(fact.UnsetVariable, b.name(read))), err
		}
	}
	return source.Remark{}, err
}

func (b binary) ask(request monitor.Request) (monitor.Result, error) {
	for i := 0; b.mutedLines != nil && i < len(b.sites.Sites); i++ {
		if s := b.sites.Sites[i]; s.IsLibrary && slices.Contains(b.mutedLines, s.Line) {
			request.Muted = append(request.Muted, i)
		}
	}
	if t := b.toolchain; t.loaded != b.wasm {
		if err := t.Machine.Load(*b.wasm); err != nil {
			return monitor.Result{}, err
		}
		t.loaded = b.wasm
	}
	answer, err := b.toolchain.Machine.Run(request.Encode())
	return monitor.Decode(answer), err
}

func (b binary) outcome(r monitor.Result) report.Outcome {
	o := report.Outcome{
		Output: r.Output, Stderr: r.Stderr, Clean: len(r.Unset)+len(r.BadAccesses) == 0,
		Steps: r.Steps, Reached: r.Reached, Busiest: b.site(r.Busiest).Line,
	}
	for _, access := range r.BadAccesses {
		isToldBetter := access.Fault == monitor.PassedOutside && slices.ContainsFunc(r.BadAccesses, func(other monitor.Report) bool {
			return other.Fault != monitor.PassedOutside && b.site(other.Site).Line == b.site(access.Site).Line
		})
		if !isToldBetter {
			o.BadAccesses = append(o.BadAccesses, b.remark(access, b.badAccessFact(access)))
		}
	}
	switch r.End.Fault {
	case monitor.NoFault:
		// Such a main leaves the result of its last call, of which a judge sees the lowest byte.
		if last := b.site(r.LastCall).Callee; b.unit.LacksStatus && last != "exit" && last != "system" {
			o.Fault, o.Crash.Fact = judge.RuntimeError, fact.Of(fact.NoStatus)
		}
	case monitor.OutOfSteps:
		o.Fault, o.Stopped = judge.TimeLimit, true
	case monitor.TooDeep:
		o.Fault, o.Stopped, o.Crash = judge.RuntimeError, true, b.remark(r.End, fact.Of(fact.FullStack))
		if b.site(r.End.Site).IsTail {
			o.Fault = judge.TimeLimit // gcc makes a loop of it.
		}
	case monitor.OutputFull:
		o.Fault = judge.OutputLimit
	case monitor.StackOverflow:
		o.Fault, o.Crash = judge.RuntimeError, b.fullStack(r.End)
	default:
		o.Fault, o.Crash = judge.RuntimeError, b.remark(r.End, b.crashFact(r))
		// For a return from main, the monitor knows only the last call before it.
		if r.End.Fault == monitor.ExitStatus && b.site(r.End.Site).Callee != "exit" {
			o.Crash.Line = 0
		}
	}
	return o
}

func (b binary) fullStack(end monitor.Report) source.Remark {
	for _, v := range b.sites.Variables {
		if !v.IsGlobal && v.Type.Size > examine.LargeLocal {
			return source.Remark{Line: v.Line, Fact: fact.Of(fact.LargeLocal, v.Name)}
		}
	}
	return b.remark(end, fact.Of(fact.FullStack))
}

func (b binary) site(index int) monitor.Site {
	if index < 0 || index >= len(b.sites.Sites) { // The library can be made to overwrite anything.
		return monitor.Site{}
	}
	return b.sites.Sites[index]
}

func (b binary) remark(r monitor.Report, f fact.Fact) source.Remark {
	return source.Remark{Line: b.site(r.Site).Line, Fact: f}
}

func (b binary) name(r monitor.Report) string {
	if array, isKnown := b.sites.Overrun(r); isKnown {
		return array.Name
	}
	if r.Variable < 0 || r.Variable >= len(b.sites.Variables) {
		return ""
	}
	return b.sites.Variables[r.Variable].Name
}

func (b binary) badAccessFact(r monitor.Report) fact.Fact {
	switch name := b.name(r); {
	case r.Fault == monitor.ReturnedLocal:
		return fact.Of(fact.ReturnedLocal)
	case r.Fault == monitor.NoElement:
		return fact.Of("stray.no-element")
	case r.Fault == monitor.Overfilled && name != "":
		return fact.Of("stray.overfilled", name)
	case r.Fault == monitor.UnendedText && name != "":
		return fact.Of("stray.unended-text", name)
	case r.Fault == monitor.UsedAfterEnd:
		return fact.Of(fact.UsedAfterEnd)
	case r.Fault == monitor.UsedAfterFree:
		return fact.Of(fact.UsedAfterFree)
	case r.Fault == monitor.WriteOutside && name != "" && r.HasIndex:
		return fact.Of(fact.WroteAtBadIndex, name, r.Index)
	case r.Fault == monitor.WriteOutside && name != "":
		return fact.Of("stray.write", name)
	case r.Fault == monitor.IndexOutside:
		return fact.Of("stray.index", r.Index, r.Length-1)
	case name == "":
		return fact.Of("stray.unnamed")
	case r.Fault == monitor.PassedOutside:
		return fact.Of("stray.passed", name)
	case r.HasIndex:
		return fact.Of(fact.ReadAtBadIndex, name, r.Index)
	default:
		return fact.Of("stray.read", name)
	}
}

var crashes = map[monitor.Fault]fact.Fact{
	monitor.Trapped:       fact.Of("crash.memory"),
	monitor.WildPointer:   fact.Of("crash.memory"),
	monitor.NullPointer:   fact.Of("crash.null"),
	monitor.Division:      fact.Of("crash.division"),
	monitor.NoAmpersand:   fact.Of(fact.NoAmpersand),
	monitor.NoReturn:      fact.Of("crash.no-return"),
	monitor.Thrown:        fact.Of(fact.Thrown),
	monitor.WriteConstant: fact.Of("crash.constant"),
	monitor.Aborted:       fact.Of("crash.abort"),
	monitor.FreedTwice:    fact.Of("crash.freed-twice"),
	monitor.FreedNoBlock:  fact.Of("crash.freed-no-block"),
	monitor.ReturnedLocal: fact.Of(fact.ReturnedLocal),
	monitor.NoElement:     fact.Of("crash.no-element"),
}

func (b binary) crashFact(result monitor.Result) fact.Fact {
	r := result.End
	if known, ok := crashes[r.Fault]; ok {
		return known
	}
	switch name := b.name(r); {
	case r.Fault == monitor.ExitStatus:
		return fact.Of("crash.status", r.Index)
	case r.Fault == monitor.Assertion:
		return fact.Of("crash.assert", judge.Clip(result.Assertion))
	case name == "":
		return fact.Of("crash.outside-block")
	case r.Fault == monitor.ReadOutside:
		return fact.Of("crash.far-read", name)
	case r.HasIndex:
		return fact.Of(fact.CrashedAtBadIndex, name, r.Index)
	default:
		return fact.Of("crash.write", name)
	}
}
