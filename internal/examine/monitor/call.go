package monitor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// libraryCost is how many steps a call of the library counts for.
const libraryCost = 4

// textWriters are the library's functions that write to their first argument. For strtok and snprintf, that may be NULL.
var textWriters = strings.Fields("strcpy strncpy strcat strncat strtok sprintf snprintf gets fgets")

// textArguments tells which arguments must end with a '\0'. The library's prints need no entry, since they call strlen.
var textArguments = map[string][]int{
	"strcmp": {0, 1}, "strstr": {0, 1}, "strcat": {0, 1}, "strcpy": {1}, "strchr": {0}, "strrchr": {0}, "strtok": {0},
	"atoi": {0}, "atol": {0}, "atoll": {0}, "strtol": {0}, "strtoll": {0}, "sscanf": {0},
}

// fileArguments tells which argument is a FILE.
var fileArguments = map[string]int{
	"fscanf": 0, "fprintf": 0, "fgetc": 0, "getc": 0, "feof": 0, "fclose": 0, "fputs": 1, "fputc": 1, "fgets": 2,
}

var (
	readers  = strings.Fields("scanf fscanf getchar getc fgetc gets fgets fread")
	printers = strings.Fields("printf puts putchar")
)

// KindOfCall tells what a function of the library does, by its name with or without its @.
func KindOfCall(name string) SiteKind {
	name = strings.TrimPrefix(name, "@")
	switch {
	case slices.Contains(readers, name) || strings.Contains(name, "basic_istream"):
		return InputCall
	case slices.Contains(printers, name) || strings.Contains(name, "basic_ostream"):
		return PrintCall
	}
	return Call
}

func (f *function) call(in ir.Instruction) {
	name := strings.TrimPrefix(in.Callee, "@")
	isCopy, isFill := hasPrefix(name, "llvm.memcpy", "llvm.memmove"), hasPrefix(name, "llvm.memset")
	switch {
	case name == "llvm.trap": // Clang puts one where a C++ function ends without its return.
		f.crashIf(in, "true", NoReturn)
		return
	case hasPrefix(name, "llvm.stackrestore"):
		f.hookBefore(in, "unwind(%s)", in.Operands[0])
		return
	case name == "" || hasPrefix(name, "llvm.", "__m_") && !isCopy && !isFill:
		return
	}

	s := Site{Kind: Call, Callee: cmp.Or(f.own[in.Callee], name), IsLibrary: f.own[in.Callee] == ""}
	if s.IsLibrary {
		s.Kind = KindOfCall(name)
	}
	s.IsTail = in.Callee == f.Name && f.isTail(in)
	for _, argument := range in.Operands {
		s.Arguments = append(s.Arguments, f.sourcesOf(argument.Value, Copy, 0))
	}
	site := f.addSite(in, s)
	if !s.IsLibrary {
		f.hookBefore(in, "call(i32 %d, i32 0)", site)
		f.fitCall(in)
		return
	}
	f.hookBefore(in, "call(i32 %d, i32 %d)", site, libraryCost)
	targets, words := f.inputTargets(name, in.Operands)
	writesFirst := isCopy || isFill || slices.Contains(textWriters, name)
	isComparison := name == "memcmp" && len(in.Operands) == 3 && in.Operands[2].Type == "i32"
	for i, argument := range in.Operands {
		if argument.Type == "ptr" && slices.Contains(textArguments[name], i) {
			f.hookBefore(in, "text(%s)", argument)
		}
		switch {
		case i == 0 && writesFirst || slices.Contains(targets, argument): // It is checked as a write.
		case argument.Type != "ptr":
		case isCopy || isComparison:
			f.checkPassed(in, site, argument, in.Operands[2].Value)
		case argument.Refers > 0:
			f.checkIndexes(in, argument.Value)
			f.checkPassed(in, site, argument, fmt.Sprint(argument.Refers))
		case f.rootOf(argument.Value) != argument.Value: // An index has led to it.
			f.checkPassed(in, site, argument, "0")
		}
	}
	if isCopy || isFill {
		f.checkWrite(in, site, in.Operands[0].Value, in.Operands[2].Value)
	}
	f.crashAsGlibcDoes(in, name)
	if slices.Contains(textWriters, name) && len(in.Operands) > 0 && in.Operands[0].Type == "ptr" && in.Operands[0].Value != "null" {
		f.checkWrite(in, site, in.Operands[0].Value, "1")
	}
	for _, word := range words {
		f.checkWrite(in, site, word.Value, "1")
	}
	if isCopy {
		f.hookAfter(in, "copy(i32 %d, %s, %s, %s)", site, in.Operands[0], in.Operands[1], in.Operands[2])
	}
	if strings.Contains(f.module.Lines[in.At], " ptr "+in.Callee+"(") && in.Result != "" {
		f.hookAfter(in, "handed_out(ptr %s)", in.Result)
	}
	f.hookAfter(in, "returned(i32 %d)", site)
	for _, target := range targets {
		if target.Type != "ptr" {
			f.crashIf(in, "true", NoAmpersand)
			continue
		}
		f.checkWrite(in, site, target.Value, "1")
		f.hookAfter(in, "input(i32 %d, %s)", site, target)
	}
}

// crashAsGlibcDoes is for a null FILE, and for a small number in the place of a format. WebAssembly can read at any low address.
func (f *function) crashAsGlibcDoes(in ir.Instruction, name string) {
	compute := func(format string, args ...any) string {
		result := f.temporary("%")
		f.before[in.At] = append(f.before[in.At], "  "+result+" = "+fmt.Sprintf(format, args...))
		return result
	}
	isAPointer := func(at int) bool { return at < len(in.Operands) && in.Operands[at].Type == "ptr" }
	if at, takesAFile := fileArguments[name]; takesAFile && isAPointer(at) {
		f.crashIf(in, compute("icmp eq %s, null", in.Operands[at]), NullPointer)
	}
	if (name == "printf" || name == "scanf") && isAPointer(0) && in.Operands[0].Value[0] != '@' {
		const lowestAddress = 64 << 10
		below := compute("sub i32 %s, 1", compute("ptrtoint %s to i32", in.Operands[0])) // A null format is only refused.
		f.crashIf(in, compute("icmp ult i32 %s, %d", below, lowestAddress-1), WildPointer)
	}
}

// checkPassed checks a pointer that the library is given, and as many bytes as it is known to use.
func (f *function) checkPassed(in ir.Instruction, site int, argument ir.Operand, size string) {
	f.hookBefore(in, "pass(i32 %d, %s, ptr %s, i32 %s)", site, argument, f.rootOf(argument.Value), size)
}

// fitCall gives a call that was made without a prototype the types of the
// function's parameters. A judge's processor does not mind, and WebAssembly traps.
func (f *function) fitCall(in ir.Instruction) {
	callee := f.module.Functions[slices.IndexFunc(f.module.Functions, func(other ir.Function) bool { return other.Name == in.Callee })]
	line := f.module.Lines[in.At]
	sameType := func(a, b ir.Operand) bool { return a.Type == b.Type }
	if slices.ContainsFunc(callee.Parameters, func(p ir.Operand) bool { return p.Type == "..." }) ||
		slices.EqualFunc(callee.Parameters, in.Operands, sameType) && !strings.Contains(line, "...) "+in.Callee) {
		return
	}
	result, _, _ := strings.Cut(line, " "+in.Callee+"(")
	result, _, _ = strings.Cut(result, " (")
	var arguments []string
	for i, p := range callee.Parameters {
		given := ir.Operand{Type: p.Type, Value: "zeroinitializer"}
		if i < len(in.Operands) {
			given = in.Operands[i]
		}
		if cast, ok := casts[[2]string{given.Type, p.Type}]; ok {
			value := f.temporary("%")
			f.before[in.At] = append(f.before[in.At], fmt.Sprintf("  %s = %s %s to %s", value, cast, given, p.Type))
			given = ir.Operand{Type: p.Type, Value: value}
		}
		arguments = append(arguments, given.String())
	}
	f.module.Lines[in.At] = fmt.Sprintf("%s %s(%s)", result, in.Callee, strings.Join(arguments, ", "))
}

var casts = map[[2]string]string{
	{"i32", "i1"}: "trunc", {"i32", "i8"}: "trunc", {"i32", "i16"}: "trunc", {"i64", "i32"}: "trunc", {"i32", "i64"}: "zext",
}

var conversion = regexp.MustCompile(`%%|%(\*?)\d*[hlLjzt]*(.)`)

// inputTargets returns the arguments that a call reads numbers into, and those for words.
func (f *function) inputTargets(name string, arguments []ir.Operand) (numbers, words []ir.Operand) {
	if strings.Contains(name, "basic_istream") && strings.Contains(name, "rsER") && len(arguments) == 2 { // cin >> number
		return arguments[1:], nil
	}
	if (name == "fscanf" || name == "sscanf") && len(arguments) > 0 {
		name, arguments = "scanf", arguments[1:]
	}
	if name != "scanf" || len(arguments) == 0 {
		return nil, nil
	}
	format := slices.IndexFunc(f.module.Globals, func(g ir.Global) bool { return g.Name == arguments[0].Value })
	arguments = arguments[1:]
	if format < 0 {
		return arguments, nil
	}
	for _, m := range conversion.FindAllStringSubmatch(f.module.Globals[format].Initialiser.Value, -1) {
		if m[0] == "%%" || m[1] == "*" || len(arguments) == 0 {
			continue
		}
		if strings.ContainsAny(m[2], "diu") {
			numbers = append(numbers, arguments[0])
		} else if m[2] == "s" && arguments[0].Type == "ptr" {
			words = append(words, arguments[0])
		}
		arguments = arguments[1:]
	}
	return numbers, words
}

func hasPrefix(name string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}
