package diagnosis

import (
	"testing"

	"slide2048/internal/examine/report"
)

func TestRightCountsForOneSlideProveNothingWhileTheMergingStillGoesWrong(t *testing.T) {
	before := Tests{merges: fails}
	if proof := (Proof{}).ForOneSlide(before, Tests{merges: spoiled}); proof != nil {
		t.Errorf("an edit that spoils the sums has the proof %+v", proof)
	}
	if proof := (Proof{}).ForOneSlide(before, Tests{merges: {State: report.Works}}); proof == nil || proof.Extent != OfStages {
		t.Errorf("an edit that mends the merging has the proof %+v", proof)
	}
}
