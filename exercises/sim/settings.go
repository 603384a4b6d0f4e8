package sim

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"retrylab/exercises/words"
)

// Setting is one whole number that a scenario takes.
type Setting struct {
	Name              string // its key in a URL
	Label             words.Message
	Min, Max, Default int
}

// Parse reads a value. Its error is a words.Message.
func (s Setting) Parse(text string) (int, error) {
	value, err := strconv.Atoi(strings.Map(plainDigit, strings.TrimSpace(text)))
	if err != nil || value < s.Min || value > s.Max {
		return 0, words.New("setting.bad", "label", s.Label, "min", strconv.Itoa(s.Min), "max", strconv.Itoa(s.Max),
			"text", fmt.Sprintf("%.20s", text))
	}
	return value, nil
}

// plainDigit reads the digits of Arabic and Persian keyboards.
func plainDigit(typed rune) rune {
	for _, zero := range "٠۰" {
		if zero <= typed && typed <= zero+9 {
			return typed - zero + '0'
		}
	}
	return typed
}

var seedSetting = Setting{"seed", words.New("setting.seed"), 1, 9999, 1}

// Scenario is a situation in which strategies are compared.
type Scenario struct {
	ID       string
	Title    words.Message
	Lessons  []string // whose functions it can run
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
func ParseQuery(encoded string) (settings Settings, problems []words.Message) {
	query, _ := url.ParseQuery(encoded) // It returns every pair that it could read.
	settings = Scenarios[0].Defaults()
	if id := query.Get("scenario"); id != "" {
		found := slices.IndexFunc(Scenarios, func(s *Scenario) bool { return s.ID == id })
		if found < 0 {
			unknown := words.New("setting.no-scenario", "name", fmt.Sprintf("%.20s", id), "title", settings.Scenario.Title)
			return settings, []words.Message{unknown}
		}
		settings = Scenarios[found].Defaults()
	}
	for _, setting := range settings.Scenario.Settings {
		if !query.Has(setting.Name) {
			continue
		}
		var err error
		if settings, err = settings.With(setting, query.Get(setting.Name)); err != nil {
			problems = append(problems, words.New("setting.replaced", "fault", err, "default", strconv.Itoa(setting.Default)))
		}
	}
	return settings, problems
}
