package e2e

import (
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/test/browsertest"
	"retrylab/exercises/sim"
)

// waitForSimulation waits until the table holds exactly what these settings give natively.
func waitForSimulation(t *testing.T, p *browsertest.Page, query string) []sim.Result {
	t.Helper()
	settings, problems := sim.ParseQuery(query)
	if problems != nil {
		t.Fatal(problems)
	}
	results := sim.Run(settings, sim.Functions{})
	for _, result := range results {
		time := strconv.FormatFloat(result.Time, 'f', -1, 64)
		if result.Never {
			time = "Infinity"
		}
		p.Wait(`[...document.querySelectorAll("[data-testid=result-row]")].some(({dataset: row}) =>
			row.strategy === %s && Number(row.calls) === %s && row.time === %s)`, result.ID, result.Calls, time)
	}
	return results
}

func choose(p *browsertest.Page, selector, value string) {
	p.Eval(`((select) => { select.value = %s; select.dispatchEvent(new Event("change")) })(
		document.querySelector(%s))`, value, selector)
}

func fitsAndIsAccessible(p *browsertest.Page) {
	p.Resize(320, 640)
	p.FitsWidth()
	p.Axe()
	p.Resize(1280, 800)
	p.Dark(true)
	p.Axe()
	p.Dark(false)
}

func TestSimulatorShowsTheContentionTableAndDownloadsIt(t *testing.T) {
	const query = "scenario=contention&clients=100&runs=100"
	p := browsertest.Open(t, "simulator?"+query)
	results := waitForSimulation(t, p, query)
	p.WaitText("main", "Load costs nothing in this model")
	_, data := p.Download(func() { p.Click(browsertest.ID("download-results")) })
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil || len(rows) != 6 || rows[1][1] != strconv.FormatFloat(results[0].Calls, 'f', -1, 64) {
		t.Errorf("the CSV is %q (%v)", data, err)
	}
	p.ClickText(".chart summary", "table")
	p.WaitText(".chart-table", "Decorrelated jitter")
	p.ClickText(".option", "twice")
	p.WaitText(".question", "The answer is “Nearly four times")
	fitsAndIsAccessible(p)
	p.ClickText(".question a", "Try it")
	waitForSimulation(t, p, "scenario=contention&clients=200")
}

func TestSimulatorKeepsItsSettingsInTheAddress(t *testing.T) {
	steer := func(t *testing.T, p *browsertest.Page) {
		p.Go("simulator?capacity=400")
		waitForSimulation(t, p, "capacity=400")
		if got := p.Eval(`document.querySelector("#slider-capacity").value`).Str(); got != "400" {
			t.Errorf("the slider is at %s", got)
		}
		p.Fill("#setting-clients", "٣٠٠")
		p.Wait(`location.href.includes("clients=300&capacity=400")`)
		p.Reload()
		waitForSimulation(t, p, "clients=300&capacity=400")
		p.ClickText(".scenarios a", "Lost reply")
		waitForSimulation(t, p, "scenario=lost-reply")
		p.Eval(`history.back()`)
		waitForSimulation(t, p, "clients=300&capacity=400")
	}
	t.Run("site", func(t *testing.T) { steer(t, browsertest.OpenBlank(t)) })
	t.Run("single file", func(t *testing.T) {
		steer(t, browsertest.Launch(t, browsertest.Options{}).Tab(browsertest.SingleFile(t)))
	})
}

func TestSimulatorExplainsSettingsOutOfRange(t *testing.T) {
	p := browsertest.Open(t, "simulator?clients=<b>many</b>&outage=5")
	p.WaitText(browsertest.ID("settings-problems"), "from 1 to 10000, not “<b>many</b>”")
	waitForSimulation(t, p, "outage=5")
	p.Fill("#setting-outage", "61")
	p.WaitText("#setting-outage-fault", "from 1 to 60")
	fitsAndIsAccessible(p)
	p.ClickText("button", "Reset the settings")
	waitForSimulation(t, p, "")
	p.Wait(`document.querySelector("#setting-outage").value === "20"`)
}

func TestOnAPhoneTheChosenSliderStaysAboveTheCharts(t *testing.T) {
	p := browsertest.Open(t, "simulator")
	p.Resize(320, 640)
	wantCount(t, p, ".setting .field > :not(label, [inputmode])", 0)
	choose(p, "#picked-setting", "outage")
	p.Wait(`document.querySelector("#slider-outage").checkVisibility()`)
	p.Eval(`document.querySelector("#slider-outage").focus()`)
	p.Press(input.ArrowRight)
	waitForSimulation(t, p, "outage=21")
	p.Eval(`document.querySelector(".chart-panel:last-child").scrollIntoView({block: "center"})`)
	p.Wait(`document.querySelector("#slider-outage").getBoundingClientRect().top > 0`)
}

func TestALongSimulationShowsProgressAndCanBeCancelled(t *testing.T) {
	p := browsertest.Open(t, "simulator?scenario=contention&clients=500&runs=1000")
	p.Wait(`document.querySelector(".run-progress progress")?.value > 1`)
	p.Click(browsertest.ID("cancel-run"))
	p.WaitText(".results", "You cancelled this run")
	if p.Count(browsertest.ID("result-row")) != 0 {
		t.Error("a cancelled run has results")
	}
	p.Click(browsertest.ID("run-again"))
	p.WaitFor(".run-progress")
	p.Fill("#setting-runs", "1")
	waitForSimulation(t, p, "scenario=contention&clients=500&runs=1")
}

func TestThePlayHeadRespectsReducedMotion(t *testing.T) {
	p := browsertest.Open(t, "simulator")
	play, now := browsertest.ID("play"), browsertest.ID("play-time")
	p.Click(play)
	p.Wait(`((seconds) => seconds > 2 && seconds < 180)(parseInt(document.querySelector(%s).textContent))`, now)
	p.ClickText(play, "Pause")

	reduce := proto.EmulationSetEmulatedMedia{
		Features: []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	}
	if err := reduce.Call(p.Rod); err != nil {
		t.Fatal(err)
	}
	p.Reload()
	p.ClickText(play, "Step")
	p.Eval(`new Promise((resolve) => setTimeout(resolve, 400))`)
	if got := p.Text(now); got != "10 s" {
		t.Errorf("one step led to %s", got)
	}
}

func TestTheDeadLetterQueueCanBeInspectedAndRedriven(t *testing.T) {
	p := browsertest.Open(t, "simulator?scenario=lost-reply")
	before := waitForSimulation(t, p, "scenario=lost-reply")[0].Letters
	p.WaitText(browsertest.ID("dead-letter"), "pay-"+strconv.Itoa(before[0].Payment))
	fitsAndIsAccessible(p)
	p.Click(browsertest.ID("redrive"))
	after := waitForSimulation(t, p, "scenario=lost-reply&redrives=1")[0].Letters
	p.WaitText(browsertest.ID("queue-summary"), "In the queue: "+strconv.Itoa(len(after))+".")
}

func TestSimulatorRunsTheStudentsFunctionOnlyWhenAsked(t *testing.T) {
	p := browsertest.Open(t, "backoff")
	p.SetEditor("def solve(attempt):\n    return min(2 ** attempt, 30)\n")
	p.ClickText("nav a", "Simulator")
	results := waitForSimulation(t, p, "")
	const own = `[data-strategy="your-backoff"]`
	if p.Count(own) != 0 || p.Text(browsertest.ID("own-status")) != "" {
		t.Error("the student's code ran by itself")
	}
	p.Click(browsertest.ID("run-own"))
	if got, want := p.Attr(own, "data-calls"), strconv.Itoa(int(results[1].Calls)); got != want {
		t.Errorf("a right backoff made %s calls, and the reference %s", got, want)
	}
}
