package likeness

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// essay is so many words that no other author uses.
func essay(author string, length int) string {
	var text strings.Builder
	for i := range length {
		fmt.Fprint(&text, author, i, " ")
	}
	return text.String()
}

func writing(answers ...string) Sample { return Sample{Answers: answers} }

func checking(count int) (sample Sample) {
	for i := range count {
		sample.Checks = append(sample.Checks, Check{"backoff", time.Unix(int64(i), 0), "code"})
	}
	return sample
}

func TestGroups(t *testing.T) {
	long, other, brief := essay("a", 40), essay("b", 40), writing(essay("c", 15), essay("d", 15))
	cases := func(ids ...string) Sample { return Sample{Cases: ids} }
	for name, test := range map[string]struct {
		samples []Sample
		want    string
	}{
		"empty files":                 {make([]Sample, 3), "[]"},
		"a case's id":                 {[]Sample{cases("x"), cases("y"), cases("z", "x")}, "[[0 2]]"},
		"a file that joins two":       {[]Sample{cases("x"), cases("y"), cases("x", "y")}, "[[0 1 2]]"},
		"two checks at once":          {[]Sample{checking(2), checking(5)}, "[]"},
		"three checks at once":        {[]Sample{checking(3), checking(5)}, "[[0 1]]"},
		"a long answer, retouched":    {[]Sample{writing(long), writing("Well, " + strings.ToUpper(long))}, "[[0 1]]"},
		"half of an answer":           {[]Sample{writing(long), writing(long + other)}, "[]"},
		"a short answer":              {[]Sample{writing("It is 2 s", long), writing("It is 2 s", other)}, "[]"},
		"all of the short answers":    {[]Sample{brief, brief}, "[[0 1]]"},
		"short answers that all give": {slices.Repeat([]Sample{brief}, 8), "[]"},
		"a long answer that all copy": {slices.Repeat([]Sample{writing(long)}, 8), "[[0 1 2 3 4 5 6 7]]"},
	} {
		var got [][]int
		for _, group := range Groups(test.samples) {
			got = append(got, slices.Sorted(slices.Values(group.Members)))
		}
		if fmt.Sprint(got) != test.want {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}
