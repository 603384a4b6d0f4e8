package sim

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// Setting is one whole number that a scenario takes.
type Setting struct {
	Name              string // its key in a URL
	Label             string
	Min, Max, Default int
}

// Parse reads a value. Its error is written for the student.
func (s Setting) Parse(text string) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < s.Min || value > s.Max {
		return 0, fmt.Errorf("“%s” must be a whole number from %d to %d, not “%.20s”", s.Label, s.Min, s.Max, text)
	}
	return value, nil
}

var seedSetting = Setting{"seed", "Random seed", 1, 9999, 1}

// Scenario is a situation in which strategies are compared.
type Scenario struct {
	ID       string
	Title    string
	Settings []Setting
	trials   func(Settings, Functions) []trial
}

// Scenarios lists them all. The first is the default.
var Scenarios = []*Scenario{Outage, LostReply, Contention}

// Settings is a scenario with a value in range for each of its settings.
type Settings struct {
	Scenario *Scenario
	changed  map[string]int
}

// Defaults are the settings on which the scenario makes its point.
func (s *Scenario) Defaults() Settings { return Settings{Scenario: s} }

// Get returns the value of one of the scenario's settings.
func (s Settings) Get(setting Setting) int {
	if value, ok := s.changed[setting.Name]; ok {
		return value
	}
	return setting.Default
}

// With returns a copy that has one setting read from text, or else the
// settings as they were and the reason.
func (s Settings) With(setting Setting, text string) (Settings, error) {
	value, err := setting.Parse(text)
	if err != nil {
		return s, err
	}
	changed := map[string]int{}
	maps.Copy(changed, s.changed)
	changed[setting.Name] = value
	return Settings{s.Scenario, changed}, nil
}

// Query writes every setting, so that a link outlives a change of defaults.
func (s Settings) Query() string {
	query := "scenario=" + s.Scenario.ID
	for _, setting := range s.Scenario.Settings {
		query += "&" + setting.Name + "=" + strconv.Itoa(s.Get(setting))
	}
	return query
}

// ParseQuery reads settings from a URL's query. Keys that it does not know are
// ignored. A bad value leaves the default, and adds a message for the student.
func ParseQuery(query url.Values) (settings Settings, problems []string) {
	settings = Scenarios[0].Defaults()
	if id := query.Get("scenario"); id != "" {
		found := slices.IndexFunc(Scenarios, func(s *Scenario) bool { return s.ID == id })
		if found < 0 {
			return settings, []string{fmt.Sprintf("There is no scenario called “%.20s”. Showing %s instead.", id, settings.Scenario.Title)}
		}
		settings = Scenarios[found].Defaults()
	}
	for _, setting := range settings.Scenario.Settings {
		if !query.Has(setting.Name) {
			continue
		}
		var err error
		if settings, err = settings.With(setting, query.Get(setting.Name)); err != nil {
			problems = append(problems, fmt.Sprintf("%v. Using %d instead.", err, setting.Default))
		}
	}
	return settings, problems
}
