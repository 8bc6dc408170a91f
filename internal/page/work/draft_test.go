package work

import "testing"

func TestADraftIsOneStep(t *testing.T) {
	grid := gridOf(Read(other, 0, nil).Cases[0])
	for name, draft := range map[string]Draft{
		"text": {Text: &DraftField{Now: other, Was: sample}, Output: &DraftField{Now: "out"}},
		"grid": {Grid: &grid, Output: &DraftField{Now: "out"}},
	} {
		w := newTab()
		w.TakeDraft(draft)
		expect(t, "the work after a draft of the "+name, w.reload().text()+w.Output()+w.notices(), other+"out")
		w.Undo()
		expect(t, "the work after Undo", w.text()+w.Output(), sample)
	}
}

func TestADraftSaysSoIfItReplacesWorkThatItDidNotShow(t *testing.T) {
	grid := gridOf(Read(other, 0, nil).Cases[0])
	for saved, draft := range map[string]Draft{mine: {Text: &DraftField{Now: other, Was: sample}}, "1\n2 2": {Grid: &grid}} {
		w := pasted(saved)
		w.TakeDraft(draft)
		expect(t, "the text", w.text(), other)
		w.TakeBack(w.Notices()[0].Kind)
		expect(t, "the text from before", w.text(), saved)
	}
}
