package work

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestFieldsReportOnlyRealChanges(t *testing.T) {
	var puts []string
	w := Watched(func(key, record string) { puts = append(puts, key+"="+record) })
	code := Code("backoff")
	if got := code.Or(w, "starter"); got != "starter" {
		t.Errorf("unset code is %q", got)
	}
	code.Set(w, "")
	code.Set(w, "")
	if got := code.Or(w, "starter"); got != "" {
		t.Errorf("emptied code came back as %q", got)
	}
	w.Load(code.Key(), `"a < b"`)
	if got := code.Get(w); got != "a < b" {
		t.Errorf("loaded code is %q", got)
	}
	code.Clear(w)
	if want := []string{`code/backoff=""`, "code/backoff="}; !slices.Equal(puts, want) {
		t.Errorf("reported %q, want %q", puts, want)
	}
}

func TestReadable(t *testing.T) {
	for _, test := range []struct {
		key, record string
		want        bool
	}{
		{"code/backoff", `"x"`, true},
		{"code/backoff", `"x`, false},
		{"code/backoff", `3`, false},
		{"cases/backoff", `[{"inputs":[1]}]`, false},
		{"added-later/x", `{"a":1}`, true},
		{"added-later/x", `{`, false},
	} {
		if got := Readable(test.key, test.record); got != test.want {
			t.Errorf("Readable(%s, %s) = %v", test.key, test.record, got)
		}
	}
}

func TestHistoryIsBoundedAndKeepsTheLatestFailure(t *testing.T) {
	for padding, want := range map[int]int{0: MaxAttempts, maxHistoryBytes: 2} {
		w := New()
		for i := range 50 {
			attempt := Attempt{Code: strings.Repeat(" ", padding) + strconv.Itoa(i), Passed: i > 3}
			RecordAttempt(w, "backoff", attempt)
			RecordAttempt(w, "backoff", attempt)
		}
		history := History("backoff").Get(w)
		first, last := strings.TrimSpace(history[0].Code), strings.TrimSpace(history[len(history)-1].Code)
		if len(history) != want || first != "3" || last != "49" {
			t.Errorf("padding %d: kept %d attempts, from %s to %s", padding, len(history), first, last)
		}
	}
}

func TestChangesToTwoRecordsDoNotCancelOutInAFingerprint(t *testing.T) {
	seen := map[string]bool{}
	for n := range 100 {
		w := New()
		Reflection.Set(w, strconv.Itoa(n/10))
		Observations.Set(w, strconv.Itoa(n%10))
		seen[w.Fingerprint("")] = true
	}
	if len(seen) != 100 {
		t.Errorf("100 works have %d fingerprints", len(seen))
	}
}
