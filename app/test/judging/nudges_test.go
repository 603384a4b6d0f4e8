package judging

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
)

// vocabulary is what the tests in testdata/nudges.toml may use. nan fails every comparison.
const vocabulary = `
from calendar import timegm
from email.utils import parsedate
from math import nan
CLEARS = ("rate_limit", "temporary")
PERMANENT = ("authentication", "validation", "unknown")
IDEMPOTENT = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")
def seconds(header): return int(header) if header and header.isascii() and header.strip().isdigit() else nan
def ahead(header, now): return timegm(date) - now if (date := parsedate(header)) else nan
`

func TestWhatANudgeSuggestsCatchesItsMistake(t *testing.T) {
	var course map[string]map[string]string
	if _, err := toml.DecodeFile("testdata/nudges.toml", &course); err != nil {
		t.Fatal(err)
	}
	for id, tests := range course {
		for _, mistake := range lessons[id].Exercise.Mistakes {
			t.Run(id+"/"+mistake.ID, func(t *testing.T) {
				test, oneIsEnough := strings.CutPrefix(tests[mistake.ID], "each:")
				if test == "" {
					t.Fatal("add the nudge to testdata/nudges.toml")
				}
				judge, err := checks.NewJudge(narrowed(t, *lessons[id], test), sandbox)
				if err != nil {
					t.Fatal(err)
				}
				verdict, err := judge.Check(t.Context(), sandbox, mistake.Source)
				if err != nil || verdict.Lead == nil || verdict.Right > 0 && !oneIsEnough {
					t.Errorf("%s %s (%v)", mistake.Nudge, verdict.Summary(), err)
				}
			})
		}
	}
}

// narrowed is a lesson that sweeps only the inputs which pass a test.
func narrowed(t *testing.T, lesson exercises.Lesson, test string) *exercises.Lesson {
	t.Helper()
	exercise := &lesson.Exercise
	exercise.Parameters = slices.Clone(exercise.Parameters)
	var names []string
	product := [][]string{nil}
	for i, parameter := range exercise.Parameters {
		var longer [][]string
		for _, start := range product {
			for _, value := range parameter.Values {
				longer = append(longer, append(slices.Clip(start), value))
			}
		}
		names, product, exercise.Parameters[i].Values = append(names, parameter.Name), longer, nil
	}
	job := python.Job{Code: fmt.Sprintf("%ssolve = lambda %s: bool(%s)", vocabulary, strings.Join(names, ", "), test)}
	swept := append(product, exercise.Edges...)
	for _, literals := range swept {
		inputs, err := python.ParseAll(literals)
		if err != nil {
			t.Fatal(err)
		}
		job.Calls = append(job.Calls, inputs)
	}
	exercise.Cases, exercise.Edges, exercise.Mistakes = nil, nil, nil
	for i, call := range execute(t, job).Calls {
		if call.Error != nil {
			t.Fatal(call.Error.Message)
		} else if call.Value == true {
			exercise.Edges = append(exercise.Edges, swept[i])
		}
	}
	return &lesson
}
