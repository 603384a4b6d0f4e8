package sim

import (
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func parse(t testing.TB, query string) Settings {
	t.Helper()
	settings, problems := ParseQuery(query)
	if problems != nil {
		t.Fatal(problems)
	}
	return settings
}

func byID(results []Result) map[string]Result {
	found := map[string]Result{}
	for _, result := range results {
		found[result.ID] = result
	}
	return found
}

// anySettings keeps clients and runs small, so that a property is quick to check.
var anySettings = rapid.Custom(func(t *rapid.T) Settings {
	settings := rapid.SampledFrom(Scenarios).Draw(t, "scenario").Defaults()
	for _, setting := range settings.Scenario.Settings {
		most := setting.Max
		if small, ok := map[string]int{"clients": 60, "runs": 3}[setting.Name]; ok {
			most = small
		}
		var err error
		settings, err = settings.With(setting, strconv.Itoa(rapid.IntRange(setting.Min, most).Draw(t, setting.Name)))
		if err != nil {
			t.Fatal(err)
		}
	}
	return settings
})
