package simulator

import (
	"retrylab/exercises/sim"
	"retrylab/exercises/words"
)

// A guide is what the page says about a scenario.
type guide struct {
	story     []words.Message
	finding   words.Message // what the default settings show
	leavesOut words.Message
	ownNote   words.Message // how the scenario runs a student's functions
	columns   []column
	prediction
}

// A prediction asks about settings other than the defaults, whose results are already on the page.
type prediction struct {
	question words.Message
	options  []words.Message
	answer   int // the index of the right option
	reason   words.Message
	trial    string // the settings that show the answer
}

var guides = map[*sim.Scenario]guide{
	sim.Outage: {
		story:     []words.Message{words.New("outage.story"), words.New("outage.story-more")},
		finding:   words.New("outage.finding"),
		leavesOut: words.New("outage.leaves-out"),
		columns:   []column{recovery, calls, callsPerJob, done, givenUp, waiting},
		prediction: prediction{
			question: words.New("outage.question"),
			options:  []words.Message{words.New("outage.soon"), words.New("outage.late"), words.New("simulator.never")},
			answer:   0,
			reason:   words.New("outage.reason"),
			trial:    "scenario=outage&capacity=300",
		},
	},
	sim.LostReply: {
		story:     []words.Message{words.New("lost-reply.story"), words.New("lost-reply.story-more")},
		finding:   words.New("lost-reply.finding"),
		leavesOut: words.New("lost-reply.leaves-out"),
		ownNote:   words.New("lost-reply.own"),
		columns:   []column{doubleCharged, calls, done, review, deadLetters, unpaid, waiting},
		prediction: prediction{
			question: words.New("lost-reply.question"),
			options: []words.Message{
				words.New("lost-reply.about", "number", 500), words.New("lost-reply.about", "number", 250),
				words.New("lost-reply.none"),
			},
			answer: 2,
			reason: words.New("lost-reply.reason"),
			trial:  "scenario=lost-reply&lost=0&dropped=50",
		},
	},
	sim.Contention: {
		story:     []words.Message{words.New("contention.story"), words.New("contention.story-more")},
		finding:   words.New("contention.finding"),
		leavesOut: words.New("contention.leaves-out"),
		ownNote:   words.New("contention.own"),
		columns:   []column{calls, finish, callsPerClient},
		prediction: prediction{
			question: words.New("contention.question"),
			options: []words.Message{
				words.New("contention.twice"), words.New("contention.four-times"), words.New("contention.ten-times"),
			},
			answer: 1,
			reason: words.New("contention.reason"),
			trial:  "scenario=contention&clients=200",
		},
	},
}
