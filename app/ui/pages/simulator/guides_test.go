package simulator

import (
	"testing"

	"retrylab/exercises/sim"
)

func TestEachPredictionsTrialShowsItsAnswerAndTheDefaultsDoNot(t *testing.T) {
	for scenario, shows := range map[*sim.Scenario]func(result, usual sim.Result) bool{
		sim.Outage:     func(r, _ sim.Result) bool { return !r.Never && r.Time > 7 && r.Time < 13 },
		sim.LostReply:  func(r, _ sim.Result) bool { return r.DoubleCharged == 0 },
		sim.Contention: func(r, usual sim.Result) bool { return r.Calls > 3.5*usual.Calls && r.Calls < 4*usual.Calls },
	} {
		settings, problems := sim.ParseQuery(guides[scenario].trial)
		usual, trial := sim.Run(scenario.Defaults(), sim.Functions{})[0], sim.Run(settings, sim.Functions{})[0]
		if problems != nil || !shows(trial, usual) || shows(usual, usual) {
			t.Errorf("%s: the trial gives %v calls in %v (%v)", scenario.ID, trial.Calls, trial.Time, problems)
		}
	}
}
