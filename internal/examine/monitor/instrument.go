package monitor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// ErrNoMain means that the program has no main function.
var ErrNoMain = errors.New("no main")

// padding surrounds each variable, so that a pointer which runs off one does
// not land in the next. monitor.c has the same number.
const padding = 64

const (
	literal  = "@.str"                 // starts the name of each string literal
	readOnly = `, section "constants"` // which monitor.c lets nothing write to
)

const hooks = `
declare void @__m_enter(i32)
declare void @__m_leave(i32)
declare ptr @__m_result(i32, ptr)
declare void @__m_declare(i32, ptr, i32, i32)
declare void @__m_unwind(ptr)
declare void @__m_ended(i32)
declare void @__m_index(i32, i32)
declare void @__m_peek(i32, ptr, i32)
declare ptr @__m_read(i32, ptr, ptr, i32)
declare void @__m_write(i32, ptr, ptr, i32)
declare void @__m_pass(i32, ptr, ptr, i32)
declare void @__m_text(ptr)
declare ptr @__m_store(i32, ptr, ptr, i32)
declare void @__m_wrote(i32, ptr, i32)
declare void @__m_copy(i32, ptr, ptr, i32)
declare void @__m_branch(i32, i1 zeroext, i32)
declare void @__m_library_access(ptr, i32)
declare void @__m_library_round()
declare void @__m_library_move(ptr, ptr, i32)
declare void @__m_library_resize(ptr, ptr)
declare void @__m_library_sort(ptr, ptr)
declare void @__m_call(i32, i32)
declare void @__m_handed_out(ptr)
declare void @__m_returned(i32)
declare void @__m_input(i32, ptr)
declare void @__m_crash_if(i32, i1 zeroext, i32)
`

// Package edit starts its names with these, and Instrument leaves what they name alone.
const (
	Unwatched = "%own." // a value
	EditLabel = "edit." // a label, without its %
)

// OfACopy stands before the student's own name for a value or a label, in a statement that package edit has copied.
const OfACopy = ".copy."

// How a variable is declared to monitor.c.
const (
	isPadded = 1 << iota
	isUnset
	isGlobal
)

// An instrumenter holds the lines to put around, or in the place of, the module's own.
type instrumenter struct {
	*Map
	module        *ir.Module
	before, after map[int][]string
	own           map[string]string // the student's functions, from their IR names to those in C
	globals       map[string]int    // indexes in Variables, by IR name
	temporaries   int
}

// Instrument rewrites the IR of a program whose file is main.c or main.cpp.
func Instrument(text string) (string, *Map, error) {
	x := &instrumenter{
		Map: &Map{}, module: ir.Parse(text),
		before: map[int][]string{}, after: map[int][]string{}, own: map[string]string{}, globals: map[string]int{},
	}
	main := slices.IndexFunc(x.module.Functions, func(f ir.Function) bool { return f.Name == "@main" || f.Name == "@__main_argc_argv" })
	if main < 0 {
		return "", nil, ErrNoMain
	}
	functions := slices.DeleteFunc(slices.Clone(x.module.Functions), func(f ir.Function) bool { return !f.Debug.IsStudents() })
	for _, f := range functions {
		x.own[f.Name] = f.Debug.Field("name")
	}
	declarations := x.instrumentGlobals()
	for _, f := range functions {
		x.hide(f)
		x.instrumentFunction(f)
	}
	x.countLibraryRounds()
	x.countLibrarySorts()
	x.recordLibraryMoves()
	x.watchVectorSizes()
	x.checkLibraryAccesses()
	var out strings.Builder
	for at, line := range x.module.Lines {
		// Without its version, the debug information is dropped, which saves time.
		line = strings.Replace(line, `!"Debug Info Version", i32 3`, `!"Debug Info Version", i32 0`, 1)
		for _, line := range slices.Concat(x.before[at], []string{line}, x.after[at]) {
			out.WriteString(line + "\n")
		}
	}
	fmt.Fprintf(&out, "%s\ndefine void @__m_globals() {\n%s  ret void\n}\n%s", hooks, declarations, mainCaller(x.module.Functions[main]))
	return out.String(), x.Map, nil
}

func (x *instrumenter) hookBefore(in ir.Instruction, format string, args ...any) {
	x.before[in.At] = append(x.before[in.At], "  call void @__m_"+fmt.Sprintf(format, args...))
}

func (x *instrumenter) hookAfter(in ir.Instruction, format string, args ...any) {
	x.after[in.At] = append(x.after[in.At], "  call void @__m_"+fmt.Sprintf(format, args...))
}

// hide keeps the C library from taking a function such as read for its own.
func (x *instrumenter) hide(f ir.Function) {
	line := strings.Replace(x.module.Lines[f.At], "define hidden ", "define ", 1)
	if !strings.HasPrefix(line, "define internal ") && !strings.Contains(line, " comdat") {
		x.module.Lines[f.At] = "define internal " + strings.TrimPrefix(line, "define ")
	}
}

// instrumentGlobals pads and hides the student's globals, and returns the calls
// that declare them.
func (x *instrumenter) instrumentGlobals() string {
	var calls strings.Builder
	for _, g := range x.module.Globals {
		if strings.HasPrefix(g.Name, literal) {
			x.module.Lines[g.At] = fmt.Sprintf("%s = private constant %s%s, align 4", g.Name, g.Initialiser, readOnly)
		}
		if !g.Debug.IsStudents() || g.Linkage != "" && g.Linkage != "internal" {
			continue
		}
		kind, section, value := "global", "", g.Initialiser
		if g.Constant {
			kind, section = "constant", readOnly
		}
		pad, whole := fmt.Sprintf("[%d x i8]", padding), x.temporary("@")
		padded := fmt.Sprintf("{ %[1]s, %[2]s, %[1]s } { %[1]s zeroinitializer, %[3]s, %[1]s zeroinitializer }", pad, value.Type, value)
		definition := fmt.Sprintf("%s = internal %s %s%s, align 16", whole, kind, padded, section)
		alias := fmt.Sprintf("%s = internal alias %s, getelementptr (i8, ptr %s, i32 %d)", g.Name, value.Type, whole, padding)
		x.module.Lines[g.At] = definition + "\n" + alias
		x.globals[g.Name] = x.addVariable(g.Debug, true)
		fmt.Fprintf(
			&calls, "  call void @__m_declare(i32 %d, ptr %s, i32 %s, i32 %d)\n",
			x.globals[g.Name], g.Name, sizeOf(value.Type), isPadded|isGlobal,
		)
	}
	return calls.String()
}

func (x *instrumenter) addVariable(n ir.Node, global bool) int {
	v := Variable{Name: n.Field("name"), Line: n.Int("line"), IsGlobal: global, Type: typeOf(n.Node("type"))}
	if scope := n.Node("scope"); scope.Kind == ir.Subprogram || scope.Kind == ir.LexicalBlock {
		v.Scope = scope.ID
	}
	x.Variables = append(x.Variables, v)
	return len(x.Variables) - 1
}

// temporary returns a name that no C program can have.
func (x *instrumenter) temporary(sigil string) string {
	x.temporaries++
	return fmt.Sprintf("%sm-%d", sigil, x.temporaries)
}

// mainCaller calls main with as many arguments as it takes.
func mainCaller(main ir.Function) string {
	var arguments []string
	for i, p := range main.Parameters {
		switch {
		case p.Type == "ptr":
			arguments = append(arguments, "ptr %argv")
		case i == 0 && p.Type == "i32":
			arguments = append(arguments, "i32 1")
		case p.Type != "...":
			arguments = append(arguments, p.Type+" zeroinitializer")
		}
	}
	return fmt.Sprintf(
		"define i32 @__m_main(ptr %%argv) {\n  %%status = call i32 %s(%s)\n  ret i32 %%status\n}\n",
		main.Name, strings.Join(arguments, ", "),
	)
}

// sizeOf returns a constant for the bytes in a type.
func sizeOf(irType string) string {
	if size, ok := map[string]string{"i8": "1", "i16": "2", "i32": "4", "ptr": "4", "i64": "8"}[irType]; ok {
		return size
	}
	return "ptrtoint (ptr getelementptr (" + irType + ", ptr null, i32 1) to i32)"
}
