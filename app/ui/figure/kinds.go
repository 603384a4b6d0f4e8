package figure

import (
	"slices"
	"strconv"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

var (
	replaySafe = control{label: parameter("replay_safe"), values: []string{"True", "False"}}
	replies    = control{label: words.New("figure.replies"), values: []string{
		`["rate_limit", "validation"]`, `["success"]`, `["unknown"]`, `["temporary", "success"]`, `["temporary"]`,
	}}
)

// kinds are the figures that a lesson can name.
var kinds = map[string]*kind{
	"waits": {
		title:    words.New("figure.waits"),
		controls: []control{slider(words.New("figure.retries"), 1, 12, 1, 8)},
		calls:    firstAttempts, draw: answers{total: true}.draw,
	},
	"errors": varying(words.New("figure.errors"), 0,
		`["rate_limit", "temporary", "authentication", "validation", "unknown"]`,
		control{label: replaySafe.label, values: []string{"True", "False", "1", `"True"`, "None"}}),
	"status": {
		title: words.New("figure.status"),
		controls: []control{{label: words.New("figure.codes"), start: 1, values: []string{
			"[200, 204, 299, 301]", "[400, 401, 403, 404]", "[408, 409, 422, 429]", "[500, 501, 502, 503, 504]",
		}}},
		calls: func(chosen []python.Value) [][]python.Value { return each(chosen[0], 0, nil) }, draw: answers{}.draw,
	},
	"retry-after": varying(words.New("figure.retry-after"), 0,
		`[None, "5", "45", "soon", "Fri, 15 Jan 2027 08:00:20 GMT"]`,
		control{label: words.New("figure.now"), values: []string{"1800000000", "1800000010", "1800000060"}},
		slider(parameter("attempt"), 0, 6, 1, 1)),
	"reconcile": varying(words.New("figure.reconcile"), 2,
		`["applied", "absent", "unknown"]`,
		control{label: parameter("method"), values: []string{`"POST"`, `"PATCH"`, `"PUT"`, `"DELETE"`, `"GET"`}},
		control{label: parameter("has_key"), values: []string{"False", "True"}}),
	"run": {
		title: words.New("figure.job"), controls: []control{replies.withSpoilers(2), replaySafe},
		lessons: []string{"backoff"}, draw: drawRun,
	},
	"deliver": {
		title: words.New("figure.job"), controls: []control{replies, replaySafe},
		calls: func(chosen []python.Value) [][]python.Value { return [][]python.Value{chosen} }, draw: drawDelivery,
	},
	"ledger": ledger,
	"jitter": {
		title:    words.New("figure.jitter"),
		controls: []control{slider(words.New("setting.clients"), 100, 1500, 100, 1000)}, draw: drawOutage,
	},
	"budget": {
		title:    words.New("figure.budget"),
		controls: []control{slider(words.New("figure.failures"), 1, 12, 1, 6)}, draw: drawTokens,
	},
}

func parameter(name string) words.Message { return words.Marked("`" + name + "`") }

func slider(label words.Message, from, to, step, start int) control {
	control := control{label: label, slider: true, start: (start - from) / step}
	for value := from; value <= to; value += step {
		control.values = append(control.values, strconv.Itoa(value))
	}
	return control
}

func firstAttempts(chosen []python.Value) (calls [][]python.Value) {
	for attempt := range chosen[0].(int64) {
		calls = append(calls, []python.Value{attempt})
	}
	return calls
}

// varying is a table with a row for each value of one parameter, and a control for each of the others.
func varying(title words.Message, parameter int, values string, controls ...control) *kind {
	return &kind{title: title, controls: controls, draw: answers{parameter: parameter}.draw,
		calls: func(chosen []python.Value) [][]python.Value { return each(literal(values), parameter, chosen) }}
}

// each makes a call from each value of a list, put at one position among the other inputs.
func each(list python.Value, position int, others []python.Value) (calls [][]python.Value) {
	for _, value := range list.([]python.Value) {
		calls = append(calls, slices.Insert(slices.Clone(others), position, value))
	}
	return calls
}
