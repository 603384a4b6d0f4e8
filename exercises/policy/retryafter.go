package policy

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"retrylab/exercises/words"
)

const (
	// maxDigits keeps a wait exact in a float as well as in an int.
	maxDigits = 15
	// lastSecond ends the year 9999, the last that an HTTP date can name.
	lastSecond = 253402300799
	// twoDigitYear is the obsolete date form that leaves out the century.
	twoDigitYear = "Monday, 02-Jan-06 15:04:05 GMT"
)

// httpDates are RFC 9110's three forms. The third pads its day in either of two ways.
var httpDates = []string{
	"Mon, 02 Jan 2006 15:04:05 GMT",
	twoDigitYear,
	"Mon Jan _2 15:04:05 2006",
	"Mon Jan 02 15:04:05 2006",
}

// RetryAfter is the longer of the backoff and the wait that a Retry-After
// header asks for, in seconds. now is in Unix seconds. Junk and past dates
// leave the backoff. The error is for a header that good parsers disagree on.
func RetryAfter(header string, now int64, attempt int) (int64, error) {
	asked, err := askedWait(strings.Trim(header, " "), now)
	return max(int64(Backoff(attempt)), asked), err
}

func askedWait(header string, now int64) (int64, error) {
	if header != strings.TrimSpace(header) {
		return 0, words.New("contract.headerSpaces")
	}
	if header != "" && strings.Trim(header, "0123456789") == "" {
		if len(header) > maxDigits {
			return 0, words.New("contract.headerDigits")
		}
		return strconv.ParseInt(header, 10, 64)
	}
	for _, layout := range httpDates {
		// Writing the date back out rejects what Parse forgives, such as the wrong weekday.
		if date, err := time.Parse(layout, header); err == nil && date.Format(layout) == header {
			return date.Unix() - now, checkCentury(layout, date, time.Unix(now, 0).UTC())
		}
	}
	if resemblesDate(header) {
		return 0, words.New("contract.headerAlmostDate")
	}
	return 0, nil
}

// checkCentury refuses a year that libraries and the RFC may read differently:
// the RFC takes two digits to mean a year within 50 of now.
func checkCentury(layout string, date, now time.Time) error {
	near := date.After(now.AddDate(-50, 0, 0)) && date.Before(now.AddDate(50, 0, 0))
	if date.Year() < 1900 || layout == twoDigitYear && !near {
		return words.New("contract.headerCentury")
	}
	return nil
}

func resemblesDate(header string) bool {
	if _, err := time.Parse(time.DateOnly, header[:min(len(header), len(time.DateOnly))]); err == nil {
		return true
	}
	months := strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")
	return strings.ContainsAny(header, "0123456789") &&
		slices.ContainsFunc(months, func(month string) bool { return strings.Contains(strings.ToLower(header), month) })
}

func init() {
	contracts["retry-after"] = Contract{Answer: func(inputs []any) (any, error) {
		header, ok := inputs[0].(string)
		if !ok && inputs[0] != nil {
			return nil, words.New("contract.header")
		}
		now, ok := inputs[1].(int64)
		if !ok || now < 0 || now > lastSecond {
			return nil, words.New("contract.now")
		}
		attempt, err := attemptInput(inputs[2])
		if err != nil {
			return nil, err
		}
		return RetryAfter(header, now, attempt)
	}}
}
