package simulator

import (
	"strconv"

	"retrylab/app/ui/chart"
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// A column is one measure in the results table and the CSV.
type column struct {
	title    words.Message
	value    func(sim.Result) float64 // negative for something that never happened
	decimals int
}

var (
	calls  = column{words.New("simulator.calls"), func(r sim.Result) float64 { return r.Calls }, 0}
	finish = column{words.New("simulator.time-ms"), func(r sim.Result) float64 { return r.Time }, 0}

	recovery = column{words.New("simulator.recovery"), func(r sim.Result) float64 {
		if r.Never {
			return -1
		}
		return r.Time
	}, 0}
	callsPerJob = column{words.New("simulator.calls-per-job"), func(r sim.Result) float64 {
		return r.Calls / float64(r.Jobs.Started)
	}, 2}
	callsPerClient = column{words.New("simulator.calls-per-client"), func(r sim.Result) float64 {
		return r.Calls / float64(len(r.Curve))
	}, 1}

	done          = tally(words.New("simulator.done"), func(r sim.Result) int { return r.Jobs.Done })
	review        = tally(words.New("simulator.for-review"), func(r sim.Result) int { return r.Jobs.Review })
	deadLetters   = tally(words.New("simulator.dead-letters"), func(r sim.Result) int { return r.Jobs.DeadLetter })
	givenUp       = column{words.New("simulator.given-up"), deadLetters.value, 0}
	waiting       = tally(words.New("simulator.waiting"), func(r sim.Result) int { return r.Jobs.Waiting })
	doubleCharged = tally(words.New("simulator.double-charged"), func(r sim.Result) int { return r.DoubleCharged })
	unpaid        = tally(words.New("simulator.unpaid"), func(r sim.Result) int { return r.Unpaid })
)

func tally(title words.Message, count func(sim.Result) int) column {
	return column{title, func(r sim.Result) float64 { return float64(count(r)) }, 0}
}

func (c column) text(result sim.Result) string {
	if c.value(result) < 0 {
		return words.Text("simulator.never")
	}
	return chart.Number(c.value(result), c.decimals)
}

// plain is for programs to read: it is empty for what never happened.
func (c column) plain(result sim.Result) string {
	if c.value(result) < 0 {
		return ""
	}
	return strconv.FormatFloat(c.value(result), 'f', -1, 64)
}

// csvRows has a row for each strategy, with the settings that made it.
func csvRows(settings sim.Settings, results []sim.Result) [][]string {
	head, shared := []string{words.Text("simulator.strategy")}, []string{settings.Scenario.ID}
	columns := guides[settings.Scenario].columns
	for _, column := range columns {
		head = append(head, column.title.String())
	}
	head = append(head, "scenario")
	for _, setting := range settings.Scenario.Settings {
		head, shared = append(head, setting.Name), append(shared, strconv.Itoa(settings.Get(setting)))
	}
	rows := [][]string{head}
	for _, result := range results {
		row := []string{result.Name.String()}
		for _, column := range columns {
			row = append(row, column.plain(result))
		}
		rows = append(rows, append(row, shared...))
	}
	return rows
}
