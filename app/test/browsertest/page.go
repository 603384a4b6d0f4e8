package browsertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// patience is how long anything is waited for. It only decides how soon a broken test fails.
const patience = 90 * time.Second

// Page is one tab. Its methods fail the test rather than return errors, and so
// does an uncaught exception or a console error. Selectors are CSS.
type Page struct {
	Rod     *rod.Page
	t       testing.TB
	browser *Browser
	home    string
	closed  bool

	mu       sync.Mutex
	errors   []string
	allowed  []string
	requests []string
}

// ID is the selector of a data-testid.
func ID(testID string) string {
	return `[data-testid="` + testID + `"]`
}

func (b *Browser) newPage(t testing.TB, home string) *Page {
	t.Helper()
	tab, err := b.Rod.Page(proto.TargetCreateTarget{})
	must(t, err)
	p := &Page{Rod: tab, t: t, browser: b, home: home}
	b.pages = append(b.pages, p)
	if b == shared.browser {
		shared.pages = append(shared.pages, p)
	}
	p.watch()
	p.Resize(1280, 900)
	t.Cleanup(p.Close)
	return p
}

func (p *Page) watch() {
	note := func(list *[]string, text string) {
		p.mu.Lock()
		defer p.mu.Unlock()
		*list = append(*list, text)
	}
	listeners := []any{
		func(e *proto.RuntimeExceptionThrown) { note(&p.errors, describe(e.ExceptionDetails)) },
		func(e *proto.RuntimeConsoleAPICalled) {
			text := ""
			for _, arg := range e.Args {
				text += arg.Value.Str() + " " + arg.Description
			}
			// Go prints a panic with console.log.
			if e.Type == proto.RuntimeConsoleAPICalledTypeError || strings.HasPrefix(text, "panic: ") {
				note(&p.errors, text)
			}
		},
	}
	if !p.browser.options.Unwatched {
		listeners = append(listeners, func(e *proto.NetworkRequestWillBeSent) {
			if strings.HasPrefix(e.Request.URL, "http") {
				note(&p.requests, e.Request.URL)
			}
		})
	}
	go p.Rod.EachEvent(listeners...)()
}

func describe(details *proto.RuntimeExceptionDetails) string {
	if details.Exception == nil {
		return details.Text
	}
	return details.Text + " " + details.Exception.Description
}

// AllowError lets the page report errors that contain this text.
func (p *Page) AllowError(part string) {
	p.allowed = append(p.allowed, part)
}

// Requests lists the HTTP addresses that the page has asked for.
func (p *Page) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// Close closes the tab, as the end of the test does.
func (p *Page) Close() {
	if p.closed {
		return
	}
	p.closed = true
	_, _ = proto.TargetCloseTarget{TargetID: p.Rod.TargetID}.Call(p.browser.Rod) // It may have crashed.
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range p.errors {
		if !slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(text, part) }) {
			p.t.Errorf("the page reported an error: %s", text)
		}
	}
}

// URL is the address of one of the lab's pages.
func (p *Page) URL(page string) string {
	return pageURL(p.home, page)
}

// Navigate goes to an address and waits only for its HTML.
func (p *Page) Navigate(url string) {
	p.t.Helper()
	must(p.t, p.Rod.Timeout(patience).Navigate(url))
	p.Wait(`document.readyState !== "loading"`)
}

// Go visits a page, such as "notebook", and waits for Go to start.
func (p *Page) Go(page string) {
	p.t.Helper()
	p.Navigate(p.URL(page))
	p.WaitStarted()
}

// Reload reloads the page and waits for Go to start.
func (p *Page) Reload() {
	p.t.Helper()
	p.Eval(`globalThis.beforeReload = true`)
	must(p.t, proto.PageReload{}.Call(p.Rod))
	p.Wait(`!globalThis.beforeReload`)
	p.WaitStarted()
}

// NewTab opens a page in a second tab, which shares this one's storage.
func (p *Page) NewTab(page string) *Page {
	p.t.Helper()
	tab := p.browser.newPage(p.t, p.home)
	tab.Go(page)
	return tab
}

// BeforeLoad runs a script at the start of each later visit in this tab.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	_, err := p.Rod.EvalOnNewDocument(script)
	must(p.t, err)
}

// Eval gives the value of a JavaScript expression, awaited. Each %s in it
// stands for one of args, as JSON.
func (p *Page) Eval(expression string, args ...any) gson.JSON {
	p.t.Helper()
	value, err := p.eval(fill(expression, args))
	must(p.t, err)
	return value
}

// Wait waits until an expression, written as for Eval, is truthy.
func (p *Page) Wait(expression string, args ...any) {
	p.t.Helper()
	expression = fill(expression, args)
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		value, err := p.eval("(async () => Boolean(await (" + expression + ")))()")
		if err == nil && value.Bool() {
			return
		}
		if time.Now().After(deadline) {
			text, _ := p.eval(`document.body.innerText.slice(0, 6000)`)
			p.t.Fatalf("gave up waiting for %s (last error: %v). The page says:\n%s", expression, err, text.Str())
		}
	}
}

func (p *Page) eval(expression string) (gson.JSON, error) {
	reply, err := proto.RuntimeEvaluate{Expression: expression, AwaitPromise: true, ReturnByValue: true}.
		Call(p.Rod.Timeout(patience))
	if err != nil {
		return gson.New(nil), err
	}
	if reply.ExceptionDetails != nil {
		return gson.New(nil), errors.New(describe(reply.ExceptionDetails))
	}
	return reply.Result.Value, nil
}

func fill(expression string, args []any) string {
	if len(args) == 0 {
		return expression
	}
	encoded := make([]any, len(args))
	for i, arg := range args {
		text, err := json.Marshal(arg)
		if err != nil {
			panic(err)
		}
		encoded[i] = text
	}
	return fmt.Sprintf(expression, encoded...)
}
