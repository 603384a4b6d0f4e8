package marking

import (
	"testing"

	"retrylab/app/learner/handin"
)

func TestTheRubricCoversEveryWrittenPartOnce(t *testing.T) {
	marked := map[string]int{}
	for _, part := range Written {
		for _, question := range part.Questions() {
			marked[question.ID]++
		}
		if len(part.Guide) != Top || part.Questions() == nil {
			t.Errorf("%s has %d points and %d questions", part.ID, len(part.Guide), len(part.Questions()))
		}
	}
	for _, question := range handin.Parts {
		if marked[question.ID] != 1 {
			t.Errorf("%s is marked %d times", question.ID, marked[question.ID])
		}
	}
}

func TestAnUnmarkedPartIsNeverZero(t *testing.T) {
	third := Line{Worth: 10, Known: true, Got: 1, Of: 3}
	for name, test := range map[string]struct {
		total  Total
		points float64
		known  bool
	}{
		"the parts shown add up": {Total{third, third}, 6.66, true},
		"one is unmarked":        {Total{third, {Worth: 5}}, 0, false},
		"it counts for nothing":  {Total{third, {}}, 3.33, true},
		"a real zero":            {Total{{Worth: 5, Known: true, Of: 3}}, 0, true},
		"nothing counts":         {Total{{}}, 0, false},
	} {
		if points, known := test.total.Points(); points != test.points || known != test.known {
			t.Errorf("%s: got %v, %v", name, points, known)
		}
	}
}

func TestParseWeight(t *testing.T) {
	for text, want := range map[string]float64{
		"7": 7, " 7,5 ": 7.5, "٧٫٥": 7.5, "0": 0, "7.": 7,
		"": -1, "-1": -1, "1,000": -1, "1001": -1, "1e2": -1, "NaN": -1, "1 2": -1, "1.2.3": -1,
	} {
		if got, ok := ParseWeight(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q: got %v, %v", text, got, ok)
		}
	}
}
