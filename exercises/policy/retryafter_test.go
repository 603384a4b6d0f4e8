package policy

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

const now = 1_800_000_000 // Friday 15 January 2027, 08:00:00 UTC

func TestRetryAfter(t *testing.T) {
	const attempt, backoff = 2, 4
	for want, headers := range map[int64][]string{
		120: {
			"120", " 120  ", "0120",
			"Fri, 15 Jan 2027 08:02:00 GMT", "Friday, 15-Jan-27 08:02:00 GMT", " Fri Jan 15 08:02:00 2027 ",
		},
		1_440_000:           {"Mon Feb  1 00:00:00 2027", "Mon Feb 01 00:00:00 2027"},
		999_999_999_999_999: {"999999999999999"},
		backoff: {
			"0", "3", "", " ", "soon", "maybe", "-60", "+60", "60.5", "6_0", "6 0", "1e3", "٦٠", "²",
			"Fri, 15 Jan 2027 08:00:03 GMT", "Sunday, 06-Nov-94 08:49:37 GMT",
		},
	} {
		for _, header := range headers {
			if got, err := RetryAfter(header, now, attempt); got != want || err != nil {
				t.Errorf("%q: got %d, %v; want %d", header, got, err, want)
			}
		}
	}
}

func TestRetryAfterRefusesWhatParsersDisagreeOn(t *testing.T) {
	for _, header := range []string{
		"Fri, 32 Dec 2027 08:00:00 GMT",
		"Sat, 15 Jan 2027 08:02:00 GMT",
		"fri, 15 jan 2027 08:02:00 gmt",
		"Fri, 15 Jan 2027 8:02:00 GMT",
		"Fri, 15 Jan 2027 08:02:00.5 GMT",
		"Fri, 15 Jan 2027 08:02:00 +0100",
		"15 Jan 2027 08:02",
		"2027-01-15T08:02:00Z",
		"Thursday, 01-Jan-70 00:00:00 GMT", // 1970 to libraries, 2070 to the RFC
		"Mon, 01 Jan 0001 00:00:00 GMT",
		"120\n",
		"1000000000000000",
	} {
		if got, err := RetryAfter(header, now, 0); err == nil {
			t.Errorf("%q: got %d", header, got)
		}
	}
}

func TestEveryDateFormGivesTheSameWait(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ahead := rapid.Int64Range(-1e9, 1e9).Draw(t, "ahead")
		for _, layout := range httpDates {
			header := time.Unix(now+ahead, 0).UTC().Format(layout)
			if got, err := RetryAfter(header, now, 0); got != max(1, ahead) || err != nil {
				t.Fatalf("%q: got %d, %v", header, got, err)
			}
		}
	})
}
