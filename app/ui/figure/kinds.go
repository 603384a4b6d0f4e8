package figure

import (
	"slices"
	"strconv"

	"retrylab/checks/python"
)

func kindOf(name string) *kind {
	replaySafe := control{label: "replay_safe", values: []string{"True", "False"}}
	replies := control{label: "The service replies", values: []string{
		`["temporary", "success"]`, `["temporary"]`, `["success"]`, `["rate_limit", "validation"]`, `["unknown"]`,
	}}
	switch name {
	case "waits":
		return &kind{title: "how the waits add up", scenario: "outage", controls: []control{slider("Retries", 1, 12, 1, 6)},
			calls: func(chosen []python.Value) (calls [][]python.Value) {
				for attempt := range chosen[0].(int64) {
					calls = append(calls, []python.Value{attempt})
				}
				return calls
			}, draw: answers{parameter: 0, total: true}.draw}
	case "errors":
		replaySafe.values = append(replaySafe.values, "1", `"True"`, "None")
		return varying("which errors are retried", "lost-reply", 0, `["rate_limit", "temporary", "authentication", "validation", "unknown"]`, replaySafe)
	case "status":
		return &kind{title: "read a status code", controls: []control{{label: "Status codes", start: 1, values: []string{
			"[200, 204, 299, 301]", "[400, 401, 403, 404]", "[408, 409, 422, 429]", "[500, 501, 502, 503, 504]",
		}}}, calls: func(chosen []python.Value) [][]python.Value { return each(chosen[0], 0, nil) }, draw: answers{}.draw}
	case "retry-after":
		return varying("the header against the backoff", "", 0, `[None, "5", "45", "soon", "Fri, 15 Jan 2027 08:00:20 GMT"]`,
			control{label: "now (1800000000 is 08:00:00)", values: []string{"1800000000", "1800000010", "1800000060"}}, slider("attempt", 0, 6, 1, 1))
	case "reconcile":
		return varying("after a timeout", "lost-reply", 2, `["applied", "absent", "unknown"]`,
			control{label: "method", values: []string{`"POST"`, `"PATCH"`, `"PUT"`, `"DELETE"`, `"GET"`}},
			control{label: "has_key", values: []string{"False", "True"}})
	case "run":
		return &kind{title: "follow one job", controls: []control{replies, replaySafe}, lessons: []string{"backoff"}, draw: drawRun}
	case "deliver":
		return &kind{title: "follow one job", scenario: "lost-reply", controls: []control{replies, replaySafe},
			calls: func(chosen []python.Value) [][]python.Value { return [][]python.Value{chosen} }, draw: drawDelivery}
	case "jitter":
		return &kind{title: "an outage, with and without jitter", scenario: "outage", controls: []control{slider("Clients", 100, 1500, 100, 1000)}, draw: drawOutage}
	case "budget":
		return &kind{title: "spend and earn tokens", scenario: "outage", controls: []control{slider("Failures in a row", 1, 12, 1, 6)}, draw: drawTokens}
	}
	return nil
}

func slider(label string, from, to, step, start int) control {
	control := control{label: label, slider: true, start: (start - from) / step}
	for value := from; value <= to; value += step {
		control.values = append(control.values, strconv.Itoa(value))
	}
	return control
}

// varying is a table with a row for each value of one parameter, and a control for each of the others.
func varying(title, scenario string, parameter int, values string, controls ...control) *kind {
	return &kind{title: title, scenario: scenario, controls: controls, draw: answers{parameter: parameter}.draw,
		calls: func(chosen []python.Value) [][]python.Value { return each(literal(values), parameter, chosen) }}
}

// each makes a call from each value of a list, put at one position among the other inputs.
func each(list python.Value, position int, others []python.Value) (calls [][]python.Value) {
	for _, value := range list.([]python.Value) {
		calls = append(calls, slices.Insert(slices.Clone(others), position, value))
	}
	return calls
}
