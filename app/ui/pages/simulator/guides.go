package simulator

import "retrylab/exercises/sim"

// A guide is what the page says about a scenario.
type guide struct {
	story     []string
	question  string
	options   []string
	answer    int // the index of the right option
	reason    string
	leavesOut string
	lessons   []string // whose functions the scenario can run
	ownNote   string   // how it runs them
	columns   []column
}

var guides = map[*sim.Scenario]guide{
	sim.Outage: {
		story: []string{
			"Solar meters send a reading to one service, each about every 10 seconds. " +
				"The service crashes. Every connection breaks, so every meter calls again at the same moment.",
			"Then the service comes back. But it has a capacity, a number of calls a second, and overload makes it worse: " +
				"sent twice its capacity, it completes only half its capacity.",
		},
		question: "The service is back after 20 seconds. If 1,000 meters retry with no wait, when are they all served again?",
		options:  []string{"At once", "In about half a minute", "Never"},
		answer:   2,
		reason: "The retries alone are about nine times what the service can handle, so it stays down although the fault is gone. " +
			"Plain backoff comes back in waves. Jitter spreads the waves out. A budget recovers first, but gives some jobs up.",
		leavesOut: "There is one service and no queue, and all clients are alike. A client starts no new job while it is retrying. " +
			"“Recovered” means that the latest call worked for 95% of clients, and that this stays true.",
		lessons: []string{"backoff", "jitter", "budget"},
		columns: []column{recovery, calls, callsPerJob, done, {"Given up", deadLetters.value, 0}, waiting},
	},
	sim.LostReply: {
		story: []string{
			"A shop sends payments to a bank. Sometimes the request is lost, and nothing is charged. " +
				"Sometimes the bank takes the money, and only its reply is lost. The shop sees the same timeout both times.",
			"It can retry blindly, retry with an idempotency key, or look the payment up first. " +
				"After three calls, a payment goes to the dead-letter queue.",
		},
		question: "One reply in five is lost. If the shop retries blindly, how many of 1,000 customers pay more than once?",
		options:  []string{"None", "About 20", "About 200"},
		answer:   2,
		reason: "Almost every lost reply becomes a second charge. With a key, the bank knows the repeat and charges once. " +
			"Looking the payment up is safe too, but a person must review it when the lookup has no answer.",
		leavesOut: "The bank never forgets a key. A lookup is never wrong and is not counted as a call. " +
			"In real life a slow request can still arrive after a lookup said “absent”.",
		lessons: []string{"escalate", "reconcile"},
		ownNote: "Your lesson 3 policy runs with a key, and with replay_safe set to True.",
		columns: []column{doubleCharged, calls, done, review, deadLetters, unpaid, waiting},
	},
	sim.Contention: {
		story: []string{
			"Every client must update the same database row once, and they all start together. " +
				"A client reads the row, then writes it. The write fails if someone else wrote in between, and the client waits and tries again.",
			"This is the model from Marc Brooker’s article “Exponential Backoff And Jitter” on the AWS Architecture Blog.",
		},
		question: "With 100 clients, which strategy takes the longest to get everyone through?",
		options:  []string{"No backoff", "Exponential, with no jitter", "Full jitter"},
		answer:   1,
		reason: "Without jitter, clients that failed together wait the same time and collide again. " +
			"Full jitter needs less than half the calls, and less than a tenth of the time.",
		leavesOut: "Load costs nothing in this model. So “No backoff” finishes first, and the model cannot show a collapse. " +
			"The Outage scenario can.",
		lessons: []string{"backoff", "jitter"},
		ownNote: "Waits here start at 10 ms, so each second of yours counts as 10 ms. A cap of 30 s becomes 300 ms; the others stop at 2,000 ms.",
		columns: []column{calls, finish, callsPerClient},
	},
}
