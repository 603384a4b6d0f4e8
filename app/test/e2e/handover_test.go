package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"retrylab/app/learner/work"
	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// keepPrint notes what the page would put on paper.
const keepPrint = `globalThis.print = () => (globalThis.printed = document.querySelector(".print-only").textContent);`

// shareLikeChromium takes only text, and keeps it. It fails with the error that globalThis.refusal names.
const shareLikeChromium = `navigator.canShare = () => true;
	navigator.share = async ({ files: [file] }) => {
		if (globalThis.refusal || file.type !== "text/plain" || !file.name.endsWith(".txt")) {
			throw new DOMException("", globalThis.refusal || "NotAllowedError");
		}
		globalThis.shared = { name: file.name, text: await file.text() };
	};`

func once(p *browsertest.Page, expression string) string {
	p.Wait(expression)
	return p.Eval(expression).Str()
}

func TestEveryWayOutFillsInTheTables(t *testing.T) {
	w := sample.Finished(sample.Catalog())
	owner := strings.Repeat("The engineer on call reads it and ", 10) + "sends it again"
	work.Owner("dead letter").Set(w, owner)
	p := openWithWork(t, w, "index")
	p.BeforeLoad(keepPrint + shareLikeChromium)
	download := func(button string) string {
		_, file := p.Download(func() { p.Click(testID(button)) })
		return string(file)
	}
	for i, way := range []struct {
		name, page string
		take       func() string
	}{
		{"download", "practical?step=hand-in", func() string { return download("download-hand-in") }},
		{"send", "practical?step=hand-in", func() string {
			p.Click(testID("send-hand-in"))
			return once(p, `globalThis.shared?.text`)
		}},
		{"removal", "index", func() string {
			p.Click(testID("profile"))
			p.Click(testID("remove-profile"))
			return download("removal-download")
		}},
		{"print", "notebook", func() string {
			p.Click(testID("print-hand-in"))
			return once(p, `globalThis.printed`)
		}},
		{"Ctrl+P", "practical?step=hand-in", func() string {
			if err := p.Rod.KeyActions().Press(input.ControlLeft).Type(input.KeyP).Do(); err != nil {
				t.Fatal(err)
			}
			return once(p, `globalThis.printed`)
		}},
	} {
		p.Go("backoff")
		p.SetEditor(fmt.Sprintf("solve = lambda n: 700 + %d\n", i))
		p.Go(way.page)
		got := way.take()
		if !strings.Contains(got, fmt.Sprint(700+i, " s")) || !strings.Contains(got, "The code is wrong") {
			t.Errorf("%s: the tables are not of the latest code:\n%s", way.name, got)
		}
	}

	p.Go("escalate")
	p.SetEditor("def solve(:")
	p.Go("notebook")
	p.Click(testID("print-hand-in"))
	if got := strings.Count(once(p, `globalThis.printed`), owner); got != 1 {
		t.Errorf("with broken code, the owner is printed whole %d times", got)
	}
}

func TestLoadingThePracticalRunsNoCode(t *testing.T) {
	p := openWithWork(t, sample.Finished(sample.Catalog()), "index")
	for _, step := range []string{"hand-in", "tables"} {
		p.Go("practical?step=" + step)
		if p.Count(".working") > 0 {
			t.Errorf("%s is running something", step)
		}
		// A second tab runs the example, by when this one could have filled in the tables many times.
		other := p.NewTab("backoff")
		other.Click(testID("run-example"))
		other.WaitFor(testID("example-output") + " .output")
		other.Close()
		if got := p.Count(testID("state-table") + " tbody tr"); got != 0 {
			t.Errorf("%s filled in %d rows by itself", step, got)
		}
	}
	p.Click("#owner-review")
	p.WaitText(testID("state-table"), "dead letter")
}

func TestTheNameIsAskedAndAnOldFileIsSaidToBeOld(t *testing.T) {
	p := browsertest.OpenBlank(t)
	p.BeforeLoad(shareLikeChromium)
	p.Go("notebook")
	p.WaitText(testID("export-notebook"), "without a name")
	p.WaitFor(testID("send-hand-in") + ":disabled")
	p.Fill("#hand-in-name", "Ama Owusu")
	p.WaitText(testID("export-notebook"), "Download notebook")
	if name, _ := p.Download(func() { p.Click(testID("export-notebook")) }); name != "retry-lab-Ama-Owusu.ipynb" {
		t.Errorf("the file is %s", name)
	}

	p.Go("practical?step=hand-in")
	p.WaitState("practical-step", "done")
	p.WaitText(testID("file-records"), "opened the solution")
	p.Click(testID("step-reflect"))
	p.Fill("#reflection", "Later work.")
	p.Click(testID("next-step"))
	p.WaitState("file-state", "outdated")
	p.WaitState("practical-step", "todo")

	p.Eval(`globalThis.refusal = "NotAllowedError"`)
	p.Click(testID("send-hand-in"))
	p.WaitFor(testID("not-sent"))
	p.WaitState("file-state", "outdated")
	p.Eval(`globalThis.refusal = ""`)
	p.Click(testID("send-hand-in"))
	p.WaitState("file-state", "current")
	name, text := once(p, `globalThis.shared?.name`), once(p, `globalThis.shared?.text`)
	p.Go("review")
	p.Upload(testID("review-files"), fileWith(t, name, []byte(text)))
	p.WaitText(testID("review-row")+"[data-passed]", "Ama Owusu")
}

func TestWorkGetsOutWhenPythonNeverArrives(t *testing.T) {
	server := browsertest.Serve(t, browsertest.Site(t), browsertest.Host{})
	server.BreakOff("python", 1000)
	p := browsertest.Launch(t, browsertest.Options{}).Tab(server.URL(""))
	p.Go("practical?step=function")
	p.SetEditor("# typed with no Python")
	p.Click(testID("step-hand-in"))
	_, file := p.Download(func() { p.Click(testID("download-hand-in")) })
	for _, want := range []string{"# typed with no Python", "not filled in from the latest code"} {
		if !strings.Contains(string(file), want) {
			t.Errorf("the file lacks %q", want)
		}
	}
}
