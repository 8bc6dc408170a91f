package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file tells the student's errors from what only the page cannot build or run.

var (
	linuxHeaders = regexp.MustCompile(`^(?:(?:ext|tr1|linux)/[\w/]+\.?\w*|bits/(?:extc\+\+|stl_\w+)\.h|` +
		`sys/(?:wait|ipc|shm|msg|sem|mount|ptrace|prctl|termios)\.h|` +
		`(?:termios|netdb|pwd|grp|execinfo|syslog|spawn|ucontext|omp|error|wait|elf|libintl|x86intrin|[a-z]mmintrin)\.h)$`)
	linuxFunctions = strings.Fields(`alarm execl execv execvp fork getrlimit getrusage kill longjmp mmap pause pclose pipe popen
		raise setjmp setrlimit sigaction tmpfile vfork wait waitpid`)
)

func isLinuxOnly(header string) bool { return linuxHeaders.MatchString(header) }

// errTooMuch is for a compiler that has stopped without a word on the program, or has made too much of it.
var errTooMuch = examine.LimitAt(0, fact.Of(fact.TooMuchToCompile))

// maxIR is in bytes. Instrumenting takes many times that.
const maxIR = 32 << 20

// whyNotCompiled returns the examine.Limit that the unit has met, if its errors are not the student's.
func (u *unit) whyNotCompiled(diagnostics []message.Diagnostic) error {
	first := message.FirstError(diagnostics)
	if first == nil {
		return errTooMuch
	}
	tokens, isC := source.Scan(u.Code), u.Language == source.C
	at := u.TokenAt(tokens, first.Place)
	name := append(missingName.FindStringSubmatch(first.Text), "", "")[1]
	// Clang has the same words for a missing brace.
	isBalanced := !slices.ContainsFunc(diagnostics, func(d message.Diagnostic) bool { return strings.HasPrefix(d.Text, "expected '}'") })
	switch {
	case first.Column == 0: // It is in a header.
	case isC && first.Has("function definition is not allowed here") && isBalanced:
		return examine.LimitAt(first.Line, fact.Of("limit.nested-function"))
	case isC && first.Has("fields must have a constant size") && depthAt(tokens, at) > 1,
		!isC && first.Has("variable-sized object may not be initialized"):
		return examine.LimitAt(first.Line, fact.Of("limit.array-size"))
	case slices.Contains(linuxFunctions, name), first.Has("WASI"), first.Has(" asm"),
		strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "__int"):
		return examine.LimitAt(first.Line, fact.Of("limit.function", u.Unalias(tokens.At(at).Text)))
	case len(u.stubs) > 0 && (name != "" || first.Has("expected namespace name") || first.Has("incomplete type")):
		return examine.LimitAt(u.stubs[0].Line, fact.Of("limit.header", u.stubs[0].Text))
	}
	return nil
}

// runsOtherwise returns the limit of a program that gcc's build would run in another way.
func (u *unit) runsOtherwise(diagnostics []message.Diagnostic) error {
	for _, d := range diagnostics {
		switch {
		case d.Line == 0:
		case d.Has("[-Wunsequenced]"):
			return examine.LimitAt(d.Line, fact.Of("limit.order"))
		case d.Has("[-Wdangling]"), d.Has("[-Wdangling-gsl]"), d.Has("[-Wdangling-assignment"):
			return examine.LimitAt(d.Line, fact.Of("limit.temporary"))
		}
	}
	calls := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return u.written.Find(name, "(") >= 0 })
	}
	// gcc's streams then have buffers of their own, and Clang's never do.
	off := max(u.written.Find("sync_with_stdio", "(", "false"), u.written.Find("sync_with_stdio", "(", "0"))
	mixesInput := u.written.Find("cin", ">>") >= 0 && calls("scanf", "getchar")
	mixesOutput := u.written.Find("cout", "<<") >= 0 && calls("printf", "puts", "putchar")
	if off >= 0 && (mixesInput || mixesOutput) {
		return examine.LimitAt(u.written[off].Line, fact.Of("limit.mixed-streams"))
	}
	return nil
}

// depthAt returns how many braces are open at a token.
func depthAt(tokens source.Tokens, at int) (depth int) {
	for _, t := range tokens[:at] {
		depth += map[string]int{"{": 1, "}": -1}[t.Text]
	}
	return depth
}

// refusalOfGCC returns the error that gcc has for a program that Clang takes, or nil.
func (u *unit) refusalOfGCC(warnings []message.Diagnostic) []message.Diagnostic {
	tokens := source.Scan(u.Code)
	for _, d := range warnings {
		switch {
		case d.Column == 0:
		case d.Has("vla-cxx-extension") && depthAt(tokens, u.TokenAt(tokens, d.Place)) == 0:
			// Of int a[n] in a function's head, g++ refuses even the first size.
			return []message.Diagnostic{message.ErrorAt(d.Line, "use of parameter outside function body")}
		case u.Language == source.C && d.Has("variable length array folded"): // To gcc, a const int is no constant.
			return []message.Diagnostic{message.ErrorAt(d.Line, "the size of this array is not an integer constant")}
		}
	}
	return nil
}

// unknownLimit is for what has failed in our own steps. Only assembly is known to do that.
func (u *unit) unknownLimit() error {
	return examine.LimitAt(u.written.At(max(u.written.Find("asm"), u.written.Find("__asm__"))).Line, fact.Of("limit.other"))
}

// maxGlobals is in MB. Each run must clear them.
const maxGlobals = 64

func tooLarge(sites *monitor.Map) error {
	total, largest := 0, monitor.Variable{}
	for _, v := range sites.Variables {
		if v.IsGlobal {
			total += v.Type.Size
			if v.Type.Size > largest.Type.Size {
				largest = v
			}
		}
	}
	if total > maxGlobals<<20 {
		return examine.LimitAt(largest.Line, fact.Of("limit.memory", maxGlobals))
	}
	return nil
}

// unlinked adds the linker's errors to the compiler's warnings, each with the line
// of its call, unless it is our library that lacks something.
func (u *unit) unlinked(errs, warnings []message.Diagnostic, sites *monitor.Map) (all []message.Diagnostic, limit error) {
	all = warnings
	for _, d := range errs {
		if d.Undefined == "" {
			continue
		}
		symbol := d.UndefinedName()
		name, line := u.Unalias(symbol), lineOfCall(symbol, sites)
		last := name[strings.LastIndexByte(name, ':')+1:]
		isImplicit := slices.ContainsFunc(warnings, func(w message.Diagnostic) bool { return w.Has("undeclared function '" + name + "'") })
		isOwn := u.written.Declares(last) || u.written.Find("extern") >= 0 || last != name && !strings.HasPrefix(name, "std::")
		switch {
		case name != symbol && symbol == d.Undefined:
			// The student has declared a function of C's library, which is not there under our alias.
			return nil, examine.LimitAt(line, fact.Of("limit.edited"))
		case !isOwn && (!isImplicit || slices.Contains(linuxFunctions, name)):
			return nil, examine.LimitAt(line, fact.Of("limit.function", name))
		}
		all = append(all, message.UndefinedAt(line, name))
	}
	if len(all) == len(warnings) {
		return nil, u.unknownLimit()
	}
	return all, nil
}

// lineOfCall returns 0 if nothing calls the symbol.
func lineOfCall(symbol string, sites *monitor.Map) int {
	last := symbol[strings.LastIndexByte(symbol, ':')+1:]
	for _, s := range sites.Sites {
		if s.Callee == symbol || strings.Contains(s.Callee, fmt.Sprint(len(last), last)) { // as C++ spells it
			return s.Line
		}
	}
	return 0
}
