package monitor

import (
	"encoding/binary"
	"reflect"
	"slices"
	"testing"
)

func wordBytes(numbers ...int) (encoded []byte) {
	for _, n := range numbers {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(n))
	}
	return encoded
}

// answer joins parts as monitor.c does, each after its length.
func answer(parts ...[]byte) (joined []byte) {
	for _, part := range parts {
		joined = slices.Concat(joined, wordBytes(len(part)), part)
	}
	return joined
}

func TestEncode(t *testing.T) {
	on := Switches{{7, -1}}.With(Switch{8, 2})
	encoded := Request{Input: "1 2", Steps: 50, Fill: Garbage, Filled: None, Switches: on, Muted: []int{9}}.Encode()
	const head, inputRoom = 4 * (8 + 2*MostSwitches + Cells), 1024
	if got, want := words(encoded[:4*10]), []int{50, Garbage, None, 0, 0, 7, -1, 8, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("it starts with %v, want %v", got, want)
	}
	if length, input := word(encoded, head/4-1), string(encoded[head:head+3]); length != 3 || input != "1 2" {
		t.Errorf("the input is %q, of the length %d", input, length)
	}
	if muted := encoded[head+inputRoom:][:2]; !slices.Equal(muted, []byte{0, 1 << 1}) {
		t.Errorf("the bits of the muted sites are %b", muted)
	}
}

func TestDecode(t *testing.T) {
	reports := wordBytes(
		120, 4, 5, // the steps, the busiest site, the last call
		int(Division), 6, None, 0, 0, 0, 0,
		int(ReadUnset), 2, 1, 0, 0, 0, 0,
		int(ReadOutside), 3, 0, 1, -1, 4, 1,
	)
	sights := make([]byte, 4*(1+2*Cells))
	whole := answer(reports, []byte("4 4"), []byte("oops"), nil, wordBytes(int(Wrote), 3, 1024, 4, -8), []byte{2}, sights)
	damaged := Result{End: Report{Fault: Trapped, Site: None, Variable: None}}
	for name, test := range map[string]struct {
		answer []byte
		want   Result
	}{
		"a whole answer": {whole, Result{
			Steps: 120, Busiest: 4, LastCall: 5, Output: "4 4", Stderr: "oops", Reached: Coverage{2},
			End:         Report{Fault: Division, Site: 6, Variable: None},
			Unset:       []Report{{Fault: ReadUnset, Site: 2, Variable: 1}},
			BadAccesses: []Report{{Fault: ReadOutside, Site: 3, HasIndex: true, Index: -1, Length: 4, Time: 1}},
			Events:      []Event{{Kind: Wrote, Site: 3, Address: 1024, Size: 4, Value: -8}},
		}},
		"one that is cut off":             {whole[:len(whole)-1], damaged},
		"one whose steps are overwritten": {slices.Concat(whole[:4], wordBytes(-120), whole[8:]), damaged},
		"none":                            {nil, damaged},
	} {
		if got := Decode(test.answer); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
