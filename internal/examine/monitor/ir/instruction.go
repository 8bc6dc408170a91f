package ir

import (
	"slices"
	"strconv"
	"strings"
)

// An Operand is a value and its type. Either may be missing.
type Operand struct {
	Type, Value string
	Refers      int // to so many bytes, if it is a reference of C++; or 0
}

func (o Operand) String() string { return o.Type + " " + o.Value }

// An Instruction is a line of a function.
type Instruction struct {
	At, End   int    // its first index in the module's Lines, and the one after its last
	Result    string // the name that it defines, with the %; or empty
	Op        string // "label" for the start of a block, whose name is in Result
	Operands  []Operand
	Callee    string // the function that a call calls
	Predicate string // the relation that an icmp tests, such as slt
	Location  Node   // a DILocation
	Loop      Node   // on a branch that repeats a loop: a list of where the loop starts and ends
}

// flags are the words after an opcode that say nothing of its operands.
var flags = []string{"volatile", "atomic", "inbounds", "nuw", "nsw", "nusw", "exact", "nneg", "disjoint"}

// Instructions returns the function's body.
func (f Function) Instructions() (body []Instruction) {
	lines := f.module.Lines
	for at := f.At + 1; lines[at] != "}"; at++ {
		in, text := Instruction{At: at}, strings.TrimSpace(lines[at])
		for strings.HasPrefix(text, "switch ") && !strings.HasPrefix(lines[at], "  ]") {
			at++
			text = strings.TrimSpace(lines[in.At][:strings.IndexByte(lines[in.At], ',')]) + strings.TrimPrefix(lines[at], "  ]")
		}
		if text == "" {
			continue
		}
		in.End = at + 1
		in.Location, in.Loop = f.module.attached(text, "!dbg"), f.module.attached(text, "!llvm.loop")
		if lines[in.At][0] != ' ' {
			name, _, _ := strings.Cut(text, ":")
			in.Op, in.Result = "label", "%"+name
		} else {
			in.parse(text)
		}
		body = append(body, in)
	}
	return body
}

func (in *Instruction) parse(text string) {
	if strings.HasPrefix(text, "%") {
		in.Result, text, _ = strings.Cut(text, " = ")
	}
	if arguments, ok := strings.CutPrefix(text, "#dbg_declare("); ok {
		in.Op, in.Operands = "declare", operands(strings.TrimSuffix(arguments, ")"))
		return
	}
	in.Op, text, _ = strings.Cut(strings.TrimPrefix(text, "tail "), " ")
	in.Op = strings.TrimSuffix(in.Op, ",") // unreachable has no operand before its location.
	if in.Op == "call" {
		in.Callee, in.Operands = callee(text)
		return
	}
	if in.Op == "icmp" {
		in.Predicate, _, _ = strings.Cut(text, " ")
	}
	for {
		word, rest, _ := strings.Cut(text, " ")
		isPredicate := in.Op == "icmp" && !isType(word)
		if !slices.Contains(flags, word) && !isPredicate {
			break
		}
		text = rest
	}
	in.Operands = slices.DeleteFunc(operands(text), func(o Operand) bool { return o.Type == "align" || strings.HasPrefix(o.Type, "!") })
}

func isType(word string) bool { return word == "" || word == "ptr" || word[0] == 'i' || word[0] == '<' }

// callee finds the name that a list of arguments follows at once.
func callee(text string) (name string, arguments []Operand) {
	for _, word := range split(text, ' ') {
		if open := strings.IndexByte(word, '('); open > 0 && (word[0] == '@' || word[0] == '%') {
			return word[:open], operands(strings.TrimSuffix(strings.TrimSuffix(word[open+1:], ","), ")"))
		}
	}
	return "", nil
}

func operands(text string) (all []Operand) {
	for _, part := range split(text, ',') {
		words := split(part, ' ')
		// Attributes stand between the type and the value.
		start := slices.IndexFunc(words[1:], func(word string) bool {
			return word[0] == '%' || word[0] == '@' || word == "getelementptr" || word == "inttoptr" || word == "ptrtoint"
		}) + 1
		switch {
		case start == 0:
			all = append(all, Operand{Type: words[0], Value: words[len(words)-1]})
		case words[start][0] == '%' || words[start][0] == '@':
			all = append(all, Operand{words[0], words[start], refers(words)}) // A cast goes on with "to" and a type.
		default:
			all = append(all, Operand{words[0], strings.Join(words[start:], " "), refers(words)})
		}
	}
	return all
}

func refers(words []string) (bytes int) {
	for _, word := range words {
		if size, isReference := strings.CutPrefix(word, "dereferenceable("); isReference {
			bytes, _ = strconv.Atoi(strings.TrimSuffix(size, ")"))
		}
	}
	return bytes
}

// split cuts text at each separator that is outside all brackets and quotes.
// It drops empty parts.
func split(text string, separator byte) (parts []string) {
	depth, quoted, start := 0, false, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == separator && depth == 0 && !quoted:
			if part := strings.TrimSpace(text[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		case text[i] == '"':
			quoted = !quoted
		case quoted:
		case strings.IndexByte("([{<", text[i]) >= 0:
			depth++
		case strings.IndexByte(")]}>", text[i]) >= 0:
			depth--
		}
	}
	return parts
}

// ArrayType splits a type such as [4 x i32] into its length and its element.
func ArrayType(name string) (length, element string, ok bool) {
	if !strings.HasPrefix(name, "[") {
		return "", "", false
	}
	return strings.Cut(name[1:len(name)-1], " x ")
}
