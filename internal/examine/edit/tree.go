// Package edit builds many edits of a program into one, each behind a switch.
//
// It works on the IR that Clang prints at -O0. There a statement is a run of
// instructions from which no value lives on, so one can be skipped or copied
// whole, in C and in C++ alike. The package knows how to edit, and package
// catalogue knows which edits are worth trying.
package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
	"slide2048/internal/examine/source"
)

// A Tree is a student's program as functions, statements and variables. Edits are added to it in place.
type Tree struct {
	Functions []*Function // the student's own
	Globals   []*Variable // static variables too

	module       *ir.Module
	instructions []*Instruction
	actions      []*Actions
	added        strings.Builder // globals of the edits
	points       int
	temporaries  int
	copied       int // instructions
}

// Parse reads the IR of a file.
func Parse(text string, file source.File) *Tree {
	t := &Tree{module: ir.Parse(text)}
	for _, g := range t.module.Globals {
		if g.Debug.IsStudents() && !g.Constant {
			t.Globals = append(t.Globals, newVariable(g.Name, g.Initialiser.Type, g.Debug, g.Initialiser.Value))
		}
	}
	written, added := strings.Split(file.Text, "\n"), 0
	for _, f := range t.module.Functions {
		if f.Debug.IsStudents() {
			f.At += added
			added += addReturnBlock(t.module, f.Instructions(), written)
			t.Functions = append(t.Functions, newFunction(t, f))
		}
	}
	for _, f := range t.Functions {
		for _, in := range f.code {
			if in.Statement != nil && in.Line() > 0 {
				t.instructions = append(t.instructions, in)
			}
		}
	}
	return t
}

// Statements returns all of them, each before those inside it.
func (t *Tree) Statements() (all []*Statement) {
	for _, f := range t.Functions {
		all = append(all, f.Body.All()...)
	}
	return all
}

// Loops returns those among the Statements.
func (t *Tree) Loops() []*Statement {
	return slices.DeleteFunc(t.Statements(), func(s *Statement) bool { return s.Kind != Loop })
}

// Blocks returns the bodies of all functions, loops and ifs.
func (t *Tree) Blocks() (all []*Block) {
	for _, f := range t.Functions {
		all = append(all, f.Body)
	}
	for _, s := range t.Statements() {
		all = append(all, s.Blocks...)
	}
	return all
}

// Gaps returns every place where a statement could be added.
func (t *Tree) Gaps() (all []*Gap) {
	for _, b := range t.Blocks() {
		all = append(all, b.Gaps()...)
	}
	return all
}

// Instructions returns those of all statements that have a line.
func (t *Tree) Instructions() []*Instruction { return t.instructions }

// NewSwitch returns one that no edit has yet. An edit with several variants tells them apart by its Value.
func (t *Tree) NewSwitch() monitor.Switch {
	t.points++
	return monitor.Switch{Point: t.points}
}

// name returns one that no value or label has.
func (t *Tree) name(prefix string) string {
	t.temporaries++
	return prefix + strconv.Itoa(t.temporaries)
}

// NewNumber returns the address of an int or a long that an edit may use.
func (t *Tree) NewNumber() string {
	name := t.name("@v.")
	fmt.Fprintf(&t.added, "%s = internal global i64 0\n", name)
	return name
}

// NewRoom returns the address of a struct that an edit may use.
func (t *Tree) NewRoom(irType string) string {
	name := t.name("@v.")
	fmt.Fprintf(&t.added, "%s = internal global %s zeroinitializer\n", name, irType)
	return name
}

// newList returns the address of some ints, with a 0 after them.
func (t *Tree) newList(numbers []int) string {
	name := t.name("@v.")
	fmt.Fprintf(&t.added, "%s = private constant [%d x i32] [", name, len(numbers)+1)
	for _, number := range numbers {
		fmt.Fprintf(&t.added, "i32 %d, ", number)
	}
	t.added.WriteString("i32 0]\n")
	return name
}

// Text returns that of a string literal, by its address.
func (t *Tree) Text(address string) (text string, isLiteral bool) {
	for _, g := range t.module.Globals {
		if quoted, isText := strings.CutPrefix(g.Initialiser.Value, "c"); g.Name == address && g.Constant && isText {
			return strings.TrimSuffix(ir.Unquote(quoted), "\x00"), true
		}
	}
	return "", false
}

// NewText returns the address of a new string literal.
func (t *Tree) NewText(text string) string {
	name := t.name("@v.")
	fmt.Fprintf(&t.added, "%s = private constant [%d x i8] c\"", name, len(text)+1)
	for _, b := range []byte(text) {
		fmt.Fprintf(&t.added, `\%02X`, b)
	}
	t.added.WriteString(`\00"` + "\n")
	return name
}

// switches are those of monitor.c.
const switches = `
declare i32 @__m_point(ptr)
declare zeroext i1 @__m_is(i32)
declare i32 @__m_constant(i32, i32)
declare i32 @__m_offset(i32, i32)
declare zeroext i1 @__m_compare(i32, i1 zeroext, i32, i32)
declare i32 @__m_calculate(i32, i32, i32, i32)
declare i64 @__m_wide_constant(i32, i64)
declare zeroext i1 @__m_wide_compare(i32, i1 zeroext, i64, i64)
declare i64 @__m_wide_calculate(i32, i64, i64, i64)
declare ptr @__m_choose(i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr)
declare i32 @__m_act(i32, i32, ...)
declare zeroext i1 @__m_again(i32)
declare i32 @__m_get_number()
declare void @__m_put(i32)
declare void @__m_put_count(i32)
declare ptr @__m_same(ptr)
declare void @__m_clear(ptr, i32)
declare void @__m_copy_whole(ptr, ptr, i32)
`

// String returns IR for monitor.Instrument that runs as the student wrote it, or with any of the edits.
func (t *Tree) String() string {
	for _, set := range t.actions {
		set.finish()
	}
	for _, f := range t.Functions {
		f.write()
	}
	return strings.Join(t.module.Lines, "\n") + switches + t.added.String()
}
