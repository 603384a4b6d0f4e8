package simulator

import (
	"strconv"

	"retrylab/app/ui/chart"
	"retrylab/exercises/sim"
)

// A column is one measure in the results table and the CSV.
type column struct {
	title    string
	value    func(sim.Result) float64 // negative for something that never happened
	decimals int
}

const never = "Never"

var (
	calls    = column{"Calls", func(r sim.Result) float64 { return r.Calls }, 0}
	finish   = column{"Time, ms", func(r sim.Result) float64 { return r.Time }, 0}
	recovery = column{"Recovery, s", func(r sim.Result) float64 {
		if r.Never {
			return -1
		}
		return r.Time
	}, 0}
	callsPerJob    = column{"Calls per job", func(r sim.Result) float64 { return r.Calls / float64(r.Jobs.Started) }, 2}
	callsPerClient = column{"Calls per client", func(r sim.Result) float64 { return r.Calls / float64(len(r.Curve)) }, 1}
	done           = column{"Done", func(r sim.Result) float64 { return float64(r.Jobs.Done) }, 0}
	review         = column{"For review", func(r sim.Result) float64 { return float64(r.Jobs.Review) }, 0}
	deadLetters    = column{"Dead letters", func(r sim.Result) float64 { return float64(r.Jobs.DeadLetter) }, 0}
	waiting        = column{"Still retrying", func(r sim.Result) float64 { return float64(r.Jobs.Waiting) }, 0}
	doubleCharged  = column{"Double charged", func(r sim.Result) float64 { return float64(r.DoubleCharged) }, 0}
	unpaid         = column{"Done but unpaid", func(r sim.Result) float64 { return float64(r.Unpaid) }, 0}
)

func (c column) text(result sim.Result) string {
	switch value := c.value(result); {
	case value < 0:
		return never
	case c.decimals > 0:
		return strconv.FormatFloat(value, 'f', c.decimals, 64)
	default:
		return chart.Number(value, 0)
	}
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
	head, shared := []string{"Strategy"}, []string{settings.Scenario.ID}
	columns := guides[settings.Scenario].columns
	for _, column := range columns {
		head = append(head, column.title)
	}
	head = append(head, "scenario")
	for _, setting := range settings.Scenario.Settings {
		head, shared = append(head, setting.Name), append(shared, strconv.Itoa(settings.Get(setting)))
	}
	rows := [][]string{head}
	for _, result := range results {
		row := []string{result.Name}
		for _, column := range columns {
			row = append(row, column.plain(result))
		}
		rows = append(rows, append(row, shared...))
	}
	return rows
}
