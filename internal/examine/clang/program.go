package clang

import (
	"cmp"
	"context"

	"slide2048/internal/examine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A program is the one that the machine has loaded.
type program struct {
	machine  Machine
	sites    *monitor.Map
	voidMain bool
}

func (p program) runnable() examine.Program {
	return examine.Program{
		Run:      p.run,
		Variants: []examine.Variant{examine.UnsetIsZero, examine.UnsetIsOne, examine.OtherStrays},
		Subject:  &trace.Subject{Map: p.sites, Record: p.record},
	}
}

func (p program) record(c judge.Case) (monitor.Result, error) {
	return p.ask(monitor.Request{Input: c.String(), Steps: budget(c) / 10, Fill: monitor.Garbage, Filled: monitor.None, MaxEvents: trace.MaxEvents})
}

// budget returns how many rounds of loops and calls a run may take. It is over
// 10,000 times what a plain solution takes, for every N in the suite.
func budget(c judge.Case) int {
	const fixed, perSlide, mostSlides = 1_500_000, 700_000, 100
	return fixed + perSlide*min(c.N, mostSlides)
}

func (p program) run(ctx context.Context, run examine.Run) (report.Outcome, error) {
	request := monitor.Request{Input: run.Case.String(), Steps: budget(run.Case), Fill: monitor.Garbage, Filled: monitor.None, OtherStrays: run.Variant == examine.OtherStrays}
	if run.Hurried {
		request.Steps /= 50
	}
	switch run.Variant {
	case examine.UnsetIsZero:
		request.Fill = 0
	case examine.UnsetIsOne:
		request.Fill = 1
	}
	result, err := p.ask(request)
	if err != nil {
		return report.Outcome{}, err
	}
	if result.End.Fault == monitor.Thrown {
		return report.Outcome{}, fact.NewError("compiler.exception")
	}
	outcome := p.outcome(result)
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
	parts, err := p.machine.Run(request.Encode())
	if err != nil {
		return monitor.Result{}, err
	}
	return monitor.Decode(parts)
}

func (p program) outcome(r monitor.Result) report.Outcome {
	o := report.Outcome{Output: r.Output, Stderr: r.Stderr, Clean: len(r.Unset)+len(r.Strays) == 0}
	for _, stray := range r.Strays {
		o.Strays = append(o.Strays, p.remark(stray, p.strayFact(stray)))
	}
	switch r.End.Fault {
	case monitor.NoFault:
		if p.voidMain && p.sites.Sites[r.End.Site].Callee != "exit" {
			o.Fault, o.Crash.Fact = judge.RuntimeError, fact.Of("crash.void-main")
		}
	case monitor.OutOfSteps:
		o.Fault = judge.TimeLimit
	case monitor.OutputFull:
		o.Fault = judge.OutputLimit
	default:
		o.Fault, o.Crash = judge.RuntimeError, p.remark(r.End, p.crashFact(r))
	}
	return o
}

func (p program) remark(r monitor.Report, f fact.Fact) source.Remark {
	if r.Site < 0 || r.Site >= len(p.sites.Sites) { // The library can be made to overwrite anything.
		return source.Remark{Fact: f}
	}
	return source.Remark{Line: p.sites.Sites[r.Site].Line, Fact: f}
}

func (p program) name(r monitor.Report) string {
	if r.Variable < 0 || r.Variable >= len(p.sites.Variables) {
		return ""
	}
	return p.sites.Variables[r.Variable].Name
}

func (p program) strayFact(r monitor.Report) fact.Fact {
	switch name := p.name(r); {
	case r.Fault == monitor.IndexOutside:
		return fact.Of("stray.index", r.Index, r.Length-1)
	case name == "":
		return fact.Of("stray.unnamed")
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
	monitor.Aborted:       fact.Of("crash.abort"),
	monitor.StackOverflow: fact.Of("crash.stack"),
	monitor.OutOfMemory:   fact.Of("crash.out-of-memory", 200),
}

func (p program) crashFact(result monitor.Result) fact.Fact {
	r := result.End
	if known, ok := crashes[r.Fault]; ok {
		return known
	}
	switch name := p.name(r); {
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
