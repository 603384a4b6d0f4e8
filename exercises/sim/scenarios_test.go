package sim

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"retrylab/exercises/policy"
)

// waves counts the times that load, after the service is back, climbs from
// under half its capacity to over it.
func waves(load Curve) int {
	count, quiet, capacity := 0, false, float64(OutageCapacity.Default)
	for _, point := range load[OutageStart+OutageLength.Default:] {
		if point.Value < capacity/2 {
			quiet = true
		} else if quiet && point.Value > capacity {
			count, quiet = count+1, false
		}
	}
	return count
}

func TestOutageDefaultsMakeTheirPoint(t *testing.T) {
	for seed := 1; seed <= 10; seed++ {
		r := byID(Run(parse(t, fmt.Sprintf("scenario=outage&seed=%d", seed)), Functions{}))
		instant, backoff, jitter, budget := r["instant"], r["backoff"], r["jitter"], r["budget"]
		for claim, holds := range map[string]bool{
			"instant retries keep it down": instant.Never &&
				instant.Curve.At(OutageEnd) > 5*float64(OutageCapacity.Default),
			"plain backoff comes in waves":       waves(backoff.Curve) >= 2 && waves(jitter.Curve) == 0,
			"jitter recovers sooner":             !jitter.Never && (backoff.Never || 2*jitter.Time < backoff.Time),
			"a budget recovers soonest":          !budget.Never && budget.Time < jitter.Time,
			"only the budget gives jobs up":      budget.Jobs.DeadLetter > 0 && jitter.Jobs.DeadLetter == 0,
			"the service copes before the crash": instant.Curve.At(OutageStart-1) < float64(OutageCapacity.Default),
		} {
			if !holds {
				t.Errorf("seed %d: it is not true that %s", seed, claim)
			}
		}
	}
}

func TestLostReplyDefaultsMakeTheirPoint(t *testing.T) {
	r := byID(Run(LostReply.Defaults(), Functions{}))
	if blind := r["blind"].DoubleCharged; blind < 150 || blind > 250 {
		t.Errorf("blind retry charged %d of 1,000 twice, want about a fifth", blind)
	}
	if r["key"].DoubleCharged != 0 || r["reconcile"].DoubleCharged != 0 || r["reconcile"].Jobs.Review == 0 {
		t.Errorf("key: %+v\nreconcile: %+v", r["key"], r["reconcile"])
	}
}

func TestRedriveEmptiesTheQueueAndIsSafeOnlyWithAKey(t *testing.T) {
	before := byID(Run(LostReply.Defaults(), Functions{}))
	after := byID(Run(parse(t, "scenario=lost-reply&redrives=1"), Functions{}))
	for _, id := range []string{"blind", "key"} {
		if was, is := len(before[id].Letters), len(after[id].Letters); is >= was/2 {
			t.Errorf("%s: the queue went from %d to %d", id, was, is)
		}
	}
	charges := func(r Result) int { return r.DoubleCharged }
	if charges(after["blind"]) <= charges(before["blind"]) || charges(after["key"]) != 0 {
		t.Errorf("double charges: blind %d then %d, key %d",
			charges(before["blind"]), charges(after["blind"]), charges(after["key"]))
	}
}

func TestAStudentsMistakeHasConsequences(t *testing.T) {
	r := byID(Run(LostReply.Defaults(), Functions{Reconcile: func(string) string { return policy.Done }}))
	if r["your-reconcile"].Unpaid == 0 || r["reconcile"].Unpaid != 0 {
		t.Errorf("unpaid: %d for always done, %d for the reference", r["your-reconcile"].Unpaid, r["reconcile"].Unpaid)
	}
}

func TestScript(t *testing.T) {
	const temporary, success, retry = policy.Temporary, policy.Success, policy.Retry
	for name, test := range map[string]struct {
		outcomes []string
		safe     bool
		want     Timeline
	}{
		"recovers": {[]string{temporary, success}, true, Timeline{{0, temporary, retry, 1}, {1, success, policy.Done, 0}}},
		"exhausted": {[]string{temporary}, true, Timeline{
			{0, temporary, retry, 1}, {1, temporary, retry, 2}, {3, temporary, policy.DeadLetter, 0},
		}},
		"unsafe":    {[]string{temporary, success}, false, Timeline{{0, temporary, policy.Review, 0}}},
		"permanent": {[]string{policy.Validation, success}, true, Timeline{{0, policy.Validation, policy.Review, 0}}},
	} {
		if got := Script(test.outcomes, test.safe, Reference()); !reflect.DeepEqual(got, test.want) || got.CutOff() {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestScriptCutsOffAPolicyThatNeverEnds(t *testing.T) {
	endless := Reference()
	endless.Escalate = func(string, int, bool) string { return policy.Retry }
	got := Script([]string{policy.Temporary}, true, endless)
	if !got.CutOff() || len(got) != CutOffCalls || got[CutOffCalls-1].Wait != 0 {
		t.Errorf("got %v", got)
	}
}

func TestBadSettingsAreExplainedAndReplaced(t *testing.T) {
	for query, want := range map[string]string{
		"clients=0": "“Clients” must be a whole number from 1 to 10000, not “0”. " +
			"Using 1000 instead.",
		"clients=2.5":                         "not “2.5”",
		"clients=":                            "not “”",
		"clients=" + strings.Repeat("9", 500): "not “99999999999999999999”.",
		"scenario=contention&runs=-1":         "from 1 to 1000",
		"scenario=nope":                       "no scenario called “nope”",
	} {
		settings, problems := ParseQuery(query + "&fbclid=x")
		if len(problems) != 1 || !strings.Contains(problems[0].String(), want) ||
			settings.Query() != settings.Scenario.Defaults().Query() {
			t.Errorf("%.30s: got %q and %s, want %q and the defaults", query, problems, settings.Query(), want)
		}
	}
}
