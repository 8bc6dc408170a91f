package record

import (
	"slices"
	"testing"

	"slide2048/internal/examine/monitor"
)

func TestReportsKeepTheirPlacesAmongAddedInputs(t *testing.T) {
	const wrote, input = monitor.Wrote, monitor.Input
	got := withInputsAfter([]int{0, 2}, monitor.Result{
		Events:      []monitor.Event{{Kind: wrote, Address: 4}, {Kind: wrote, Address: 8}, {Kind: wrote, Address: 12}},
		BadAccesses: []monitor.Report{{Time: 0}, {Time: 2}},
		End:         monitor.Report{Time: 3},
	})

	want := []monitor.Event{
		{Kind: wrote, Address: 4}, {Kind: input, Address: 4}, {Kind: wrote, Address: 8},
		{Kind: wrote, Address: 12}, {Kind: input, Address: 12},
	}
	if !slices.Equal(got.Events, want) {
		t.Errorf("the events are %v, want %v", got.Events, want)
	}
	if times := []int{got.BadAccesses[0].Time, got.BadAccesses[1].Time, got.End.Time}; !slices.Equal(times, []int{0, 3, 5}) {
		t.Errorf("the reports are at %v, want 0, 3 and 5", times)
	}
}
