package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file tells the student's errors from what only the page cannot build or run.

var (
	linuxHeaders = regexp.MustCompile(`^(?:(?:ext|tr1|linux)/[\w/]+\.?\w*|bits/(?:extc\+\+|stl_\w+)\.h|sys/(?:wait|ipc|shm|msg|sem|mount|ptrace|prctl|termios)\.h|` +
		`(?:termios|netdb|pwd|grp|execinfo|syslog|spawn|ucontext|omp|error|wait|elf|libintl|x86intrin|[a-z]mmintrin)\.h)$`)
	linuxFunctions = strings.Fields(`alarm execl execv execvp fork getrlimit getrusage kill longjmp mmap pause pclose pipe popen
		raise setjmp setrlimit sigaction tmpfile vfork wait waitpid`)
)

func isLinuxOnly(header string) bool { return linuxHeaders.MatchString(header) }

// limit returns the examine.Limit that a program has met, if it has.
func (u *unit) limit(printed string, isCompiled bool) error {
	tokens, diagnostics := u.Read(printed)
	if isCompiled {
		return u.runsOtherwise(diagnostics)
	}
	errs := slices.DeleteFunc(diagnostics, func(d lenient.Diagnostic) bool { return !d.IsError })
	if len(errs) == 0 {
		return nil
	}
	first, isC := errs[0], u.Language == source.C
	name := append(missingName.FindStringSubmatch(first.Text), "", "")[1]
	// Clang has the same words for a missing brace.
	isBalanced := !strings.Contains(printed, "error: expected '}'")
	switch has := func(part string) bool { return strings.Contains(first.Text, part) }; {
	case isC && has("function definition is not allowed here") && isBalanced:
		return examine.LimitAt(first.Line, fact.Of("limit.nested-function"))
	case isC && has("fields must have a constant size") && depthAt(tokens, first.Token) > 1, !isC && has("variable-sized object may not be initialized"):
		return examine.LimitAt(first.Line, fact.Of("limit.array-size"))
	case slices.Contains(linuxFunctions, name), has("WASI"), has(" asm"), strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "__int"):
		return examine.LimitAt(first.Line, fact.Of("limit.function", tokens.At(first.Token).Text))
	case len(u.stubs) > 0 && (name != "" || has("expected namespace name") || has("incomplete type")):
		return examine.LimitAt(u.stubs[0].Line, fact.Of("limit.header", u.stubs[0].Text))
	}
	return nil
}

// runsOtherwise returns the limit of a program that gcc's build would run in another way.
func (u *unit) runsOtherwise(diagnostics []lenient.Diagnostic) error {
	if i := slices.IndexFunc(diagnostics, func(d lenient.Diagnostic) bool { return strings.Contains(d.Text, "[-Wunsequenced]") }); i >= 0 {
		return examine.LimitAt(diagnostics[i].Line, fact.Of("limit.order"))
	}
	calls := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return u.written.Find(name, "(") >= 0 })
	}
	// gcc's streams then have buffers of their own, and Clang's never do.
	off := max(u.written.Find("sync_with_stdio", "(", "false"), u.written.Find("sync_with_stdio", "(", "0"))
	if off >= 0 && (u.written.Find("cin", ">>") >= 0 && calls("scanf", "getchar") || u.written.Find("cout", "<<") >= 0 && calls("printf", "puts", "putchar")) {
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

// refusalOfGCC returns the error that gcc has for a program that Clang takes, or "".
func (u *unit) refusalOfGCC(printed string) string {
	tokens, diagnostics := u.Read(printed)
	for _, d := range diagnostics {
		// Of int a[n] in a function's head, g++ refuses even the first size.
		if strings.Contains(d.Text, "vla-cxx-extension") && depthAt(tokens, d.Token) == 0 {
			return fmt.Sprintf("main.cpp:%d: error: use of parameter outside function body\n", d.Line)
		} else if u.Language == source.C && strings.Contains(d.Text, "variable length array folded") { // To gcc, a const int is no constant.
			return fmt.Sprintf("main.c:%d: error: the size of this array is not an integer constant\n", d.Line)
		}
	}
	return ""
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
			if total += v.Type.Size; v.Type.Size > largest.Type.Size {
				largest = v
			}
		}
	}
	if total > maxGlobals<<20 {
		return examine.LimitAt(largest.Line, fact.Of("limit.memory", maxGlobals))
	}
	return nil
}

var undefinedSymbol = regexp.MustCompile(`undefined symbol: ([^\s(]+)`)

// unlinked words the linker's errors as gcc's does, with the line of the call,
// unless it is our library that lacks something.
func (u *unit) unlinked(printed, warnings string, sites *monitor.Map) (errs string, limit error) {
	for _, m := range undefinedSymbol.FindAllStringSubmatch(u.original(printed), -1) {
		name, line := m[1], 0
		last := name[strings.LastIndexByte(name, ':')+1:]
		if i := slices.IndexFunc(sites.Sites, func(s monitor.Site) bool {
			return s.Callee == name || strings.Contains(s.Callee, fmt.Sprint(len(last), last)) || strings.Contains(s.Callee, alias(last))
		}); i >= 0 {
			line = sites.Sites[i].Line
		}
		isImplicit := strings.Contains(warnings, "undeclared function '"+name+"'")
		if isOwn := u.written.Declares(last) || u.written.Find("extern") >= 0 || last != name && !strings.HasPrefix(name, "std::"); !isOwn && (!isImplicit || slices.Contains(linuxFunctions, name)) {
			return "", examine.LimitAt(line, fact.Of("limit.function", name))
		}
		errs += fmt.Sprintf("main.c:%d: undefined reference to '%s'\n", line, name)
	}
	if errs == "" {
		return "", u.unknownLimit()
	}
	return errs, nil
}
