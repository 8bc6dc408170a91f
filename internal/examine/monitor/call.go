package monitor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// libraryCost is how many steps a call of the library counts for.
const libraryCost = 4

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
	case name == "" || hasPrefix(name, "llvm.") && !isCopy && !isFill:
		return
	}

	s := Site{Callee: cmp.Or(f.own[in.Callee], name), IsLibrary: f.own[in.Callee] == ""}
	for _, argument := range in.Operands {
		s.Arguments = append(s.Arguments, f.sourcesOf(argument.Value, Copy, 0))
	}
	site := f.addSite(in, s)
	if !s.IsLibrary {
		f.hookBefore(in, "call(i32 %d, i32 0)", site)
		return
	}
	f.hookBefore(in, "call(i32 %d, i32 %d)", site, libraryCost)
	if isCopy || isFill {
		f.checkWrite(in, site, in.Operands[0].Value, in.Operands[2].Value)
	}
	if isCopy {
		f.hookAfter(in, "copy(i32 %d, %s, %s, %s)", site, in.Operands[0], in.Operands[1], in.Operands[2])
	}
	f.hookAfter(in, "returned(i32 %d)", site)
	for _, target := range f.inputTargets(name, in.Operands) {
		if target.Type != "ptr" {
			f.crashIf(in, "true", NoAmpersand)
			continue
		}
		f.checkWrite(in, site, target.Value, "1")
		f.hookAfter(in, "input(i32 %d, %s)", site, target)
	}
}

var conversion = regexp.MustCompile(`%%|%(\*?)\d*[hlLjzt]*(.)`)

// inputTargets returns the arguments that a call reads numbers into.
func (f *function) inputTargets(name string, arguments []ir.Operand) (targets []ir.Operand) {
	if strings.Contains(name, "basic_istream") && strings.Contains(name, "rsER") && len(arguments) == 2 { // cin >> number
		return arguments[1:]
	}
	if name == "fscanf" && len(arguments) > 0 {
		name, arguments = "scanf", arguments[1:]
	}
	if name != "scanf" || len(arguments) == 0 {
		return nil
	}
	format := slices.IndexFunc(f.module.Globals, func(g ir.Global) bool { return g.Name == arguments[0].Value })
	if arguments = arguments[1:]; format < 0 {
		return arguments
	}
	for _, m := range conversion.FindAllStringSubmatch(f.module.Globals[format].Initialiser.Value, -1) {
		if m[0] == "%%" || m[1] == "*" || len(arguments) == 0 {
			continue
		}
		if strings.ContainsAny(m[2], "diu") {
			targets = append(targets, arguments[0])
		}
		arguments = arguments[1:]
	}
	return targets
}

func hasPrefix(name string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}
