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

// A program is one that the machine can load.
type program struct {
	toolchain  *Toolchain
	file       source.File
	unit       *unit
	text       string // its IR, as Clang gave it
	wasm       *[]byte
	sites      *monitor.Map
	mutedLines []int
	recorded   monitor.Switch
}

func (p program) runnable() examine.Program {
	return examine.Program{
		Run:       p.run,
		Variants:  []examine.Variant{examine.UnsetIsZero, examine.UnsetIsOne, examine.OtherStrays},
		Budget:    checkBudget,
		Muted:     p.without,
		WithEdits: p.withEdits,
		Switched:  p.switched,
		Sites:     p.sites,
		Record:    p.record,
	}
}

func (p program) without(lines []int) examine.Program {
	p.mutedLines = lines
	return p.runnable()
}

func (p program) switched(on monitor.Switch) examine.Program {
	p.recorded = on
	return p.runnable()
}

func (p program) withEdits() (examine.Program, []catalogue.Edit, error) {
	text, edits := catalogue.Try(p.text, p.file)
	instrumented, sites, err := monitor.Instrument(text)
	if err != nil {
		return examine.Program{}, nil, err
	}
	wasm, _, err := p.toolchain.link(instrumented, p.unit)
	if wasm == nil {
		return examine.Program{}, nil, cmp.Or(err, p.unit.unknownLimit())
	}
	p.wasm, p.sites = &wasm, sites
	return p.runnable(), slices.DeleteFunc(edits, func(e catalogue.Edit) bool { return slices.Contains(p.mutedLines, e.Lines[0]) }), nil
}

func (p program) record(c judge.Case) (monitor.Result, error) {
	request := requestFor(examine.Run{Case: c, Steps: budget(c) / 10, Switch: p.recorded})
	request.MaxEvents = record.MaxEvents
	return p.ask(request)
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
	request := monitor.Request{Input: run.Input(), Steps: budget(run.Case), Fill: monitor.Garbage, Filled: monitor.None, Switch: run.Switch}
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
	case examine.OtherStrays:
		request.OtherStrays = true
	}
	return request
}

func (p program) run(ctx context.Context, run examine.Run) (report.Outcome, error) {
	request := requestFor(run)
	result, err := p.ask(request)
	if err != nil {
		return report.Outcome{}, err
	}
	if strings.Contains(result.Stderr, "-fno-exceptions mode") { // The library aborts where it would throw.
		result.End.Fault, result.Stderr = monitor.Thrown, ""
	}
	switch line := p.site(result.End.Site).Line; {
	case result.End.Fault == monitor.Thrown && p.unit.written.Find("catch") >= 0:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.exception"))
	case result.End.Fault == monitor.OutOfMemory:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.heap"))
	case result.End.Fault == monitor.ReadFile:
		return report.Outcome{}, examine.LimitAt(line, fact.Of("limit.file"))
	}
	outcome := p.outcome(result)
	if run.Board != nil {
		outcome.LastBoard = run.Board.Last(result)
	}
	if request.Fill != monitor.Garbage {
		outcome.Unset, err = p.decisiveUnset(request)
	}
	return outcome, cmp.Or(err, ctx.Err())
}

// decisiveUnset returns the first unset variable whose filling alone changes the run.
func (p program) decisiveUnset(request monitor.Request) (source.Remark, error) {
	fill := request.Fill
	request.Fill = monitor.Garbage
	plain, err := p.ask(request)
	for _, read := range plain.Unset {
		request.Fill, request.Filled = fill, read.Variable
		if filled, err := p.ask(request); err != nil || filled.Output != plain.Output || filled.End.Fault != plain.End.Fault {
			return p.remark(read, fact.Of(fact.UnsetVariable, p.name(read))), err
		}
	}
	return source.Remark{}, err
}

func (p program) ask(request monitor.Request) (monitor.Result, error) {
	for i := 0; p.mutedLines != nil && i < len(p.sites.Sites); i++ {
		if s := p.sites.Sites[i]; s.IsLibrary && slices.Contains(p.mutedLines, s.Line) {
			request.Muted = append(request.Muted, i)
		}
	}
	if t := p.toolchain; t.loaded != p.wasm {
		if err := t.Machine.Load(*p.wasm); err != nil {
			return monitor.Result{}, err
		}
		t.loaded = p.wasm
	}
	answer, err := p.toolchain.Machine.Run(request.Encode())
	return monitor.Decode(answer), err
}

func (p program) outcome(r monitor.Result) report.Outcome {
	o := report.Outcome{
		Output: r.Output, Stderr: r.Stderr, Clean: len(r.Unset)+len(r.Strays) == 0,
		Steps: r.Steps, Reached: r.Reached, Busiest: p.site(r.Busiest).Line,
	}
	for _, stray := range r.Strays {
		isToldBetter := stray.Fault == monitor.PassedOutside && slices.ContainsFunc(r.Strays, func(other monitor.Report) bool {
			return other.Fault != monitor.PassedOutside && p.site(other.Site).Line == p.site(stray.Site).Line
		})
		if !isToldBetter {
			o.Strays = append(o.Strays, p.remark(stray, p.strayFact(stray)))
		}
	}
	switch r.End.Fault {
	case monitor.NoFault:
		// Such a main leaves the result of its last call, of which a judge sees the lowest byte.
		if last := p.site(r.LastCall).Callee; p.unit.LacksStatus && last != "exit" && last != "system" {
			o.Fault, o.Crash.Fact = judge.RuntimeError, fact.Of(fact.NoStatus)
		}
	case monitor.OutOfSteps:
		o.Fault, o.Stopped = judge.TimeLimit, true
	case monitor.TooDeep:
		o.Fault, o.Stopped, o.Crash = judge.RuntimeError, true, p.remark(r.End, fact.Of(fact.FullStack))
		if p.site(r.End.Site).IsTail {
			o.Fault = judge.TimeLimit // gcc makes a loop of it.
		}
	case monitor.OutputFull:
		o.Fault = judge.OutputLimit
	case monitor.StackOverflow:
		o.Fault, o.Crash = judge.RuntimeError, p.fullStack(r.End)
	default:
		o.Fault, o.Crash = judge.RuntimeError, p.remark(r.End, p.crashFact(r))
		// For a return from main, the monitor knows only the last call before it.
		if r.End.Fault == monitor.ExitStatus && p.site(r.End.Site).Callee != "exit" {
			o.Crash.Line = 0
		}
	}
	return o
}

func (p program) fullStack(end monitor.Report) source.Remark {
	for _, v := range p.sites.Variables {
		if !v.IsGlobal && v.Type.Size > examine.LargeLocal {
			return source.Remark{Line: v.Line, Fact: fact.Of(fact.LargeLocal, v.Name)}
		}
	}
	return p.remark(end, fact.Of(fact.FullStack))
}

func (p program) site(index int) monitor.Site {
	if index < 0 || index >= len(p.sites.Sites) { // The library can be made to overwrite anything.
		return monitor.Site{}
	}
	return p.sites.Sites[index]
}

func (p program) remark(r monitor.Report, f fact.Fact) source.Remark {
	return source.Remark{Line: p.site(r.Site).Line, Fact: f}
}

func (p program) name(r monitor.Report) string {
	if r.Variable < 0 || r.Variable >= len(p.sites.Variables) {
		return ""
	}
	return p.sites.Variables[r.Variable].Name
}

func (p program) strayFact(r monitor.Report) fact.Fact {
	switch name := p.name(r); {
	case r.Fault == monitor.UsedAfterEnd:
		return fact.Of("stray.after-end")
	case r.Fault == monitor.UsedAfterFree:
		return fact.Of("stray.after-free")
	case r.Fault == monitor.WriteOutside && name != "" && r.HasIndex:
		return fact.Of("stray.write-index", name, r.Index)
	case r.Fault == monitor.WriteOutside && name != "":
		return fact.Of("stray.write", name)
	case r.Fault == monitor.IndexOutside:
		return fact.Of("stray.index", r.Index, r.Length-1)
	case name == "":
		return fact.Of("stray.unnamed")
	case r.Fault == monitor.PassedOutside:
		return fact.Of("stray.passed", name)
	case r.HasIndex:
		return fact.Of("stray.read-index", name, r.Index)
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
}

func (p program) crashFact(result monitor.Result) fact.Fact {
	r := result.End
	if known, ok := crashes[r.Fault]; ok {
		return known
	}
	switch name := p.name(r); {
	case r.Fault == monitor.ReturnedLocal:
		return fact.Of(fact.ReturnedLocal)
	case r.Fault == monitor.ExitStatus:
		return fact.Of("crash.status", r.Index)
	case r.Fault == monitor.Assertion:
		return fact.Of("crash.assert", judge.Clip(result.Assertion))
	case name == "":
		return fact.Of("crash.outside-block")
	case r.Fault == monitor.ReadOutside:
		return fact.Of("crash.far-read", name)
	case r.HasIndex:
		return fact.Of("crash.write-index", name, r.Index)
	default:
		return fact.Of("crash.write", name)
	}
}
