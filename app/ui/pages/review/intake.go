package review

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const (
	lanes       = 3
	storagePoll = 50 * time.Millisecond
)

// dropZone's inputs name no type, because phones grey out every file of a type that they do not know.
func (p *Page) dropZone(begun bool) app.UI {
	input := func(label words.Message, class, testID string) (app.HTMLLabel, app.HTMLInput) {
		return app.Label().Class("button file-input", class),
			app.Input().Type("file").Multiple(true).DataSet("testid", testID).Aria("label", label.String()).OnChange(p.choose)
	}
	label, class := words.New("review.choose"), "primary"
	if begun {
		label, class = words.New("review.add"), ""
	}
	filesLabel, files := input(label, class, "review-files")
	folderLabel, folder := input(words.New("review.choose-folder"), "quiet", "review-folder")
	return box("drop-zone",
		box("row",
			filesLabel.Body(widget.Say(label), files),
			folderLabel.Body(widget.T("review.choose-folder"), folder.Attr("webkitdirectory", true)),
		),
		say("muted small", words.New("review.drop")),
		sayIf(!begun, "muted small", words.New("review.limits", "files", cohort.MaxFiles,
			"size", notebookfile.MaxBytes>>20, "entries", intake.MaxEntries, "limit", intake.MaxMegabytes)),
	)
}

func (p *Page) choose(_ app.Context, event app.Event) {
	p.add(bridge.ChosenSources(event.Get("target")))
}

func (p *Page) allowDrop(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	event.PreventDefault()
}

func (p *Page) drop(ctx app.Context, event app.Event) {
	event.PreventDefault()
	dropped := bridge.DroppedSources(event, intake.MaxEntries+1)
	go func() {
		sources, err := dropped()
		ctx.Dispatch(func(app.Context) {
			if p.add(sources); err != nil {
				p.refusal = words.New("review.unreadable")
			}
		})
	}()
}

func filesOf(sources []bridge.Source) []intake.File {
	files := make([]intake.File, len(sources))
	for i, source := range sources {
		files[i] = intake.File{Path: source.Path, Size: source.Size, Read: source.Read, Text: source.Text}
		files[i].Unzip = func(limit int) ([]intake.File, error) {
			entries, err := source.Unzip(limit)
			return filesOf(entries), err
		}
	}
	return files
}

func (p *Page) add(sources []bridge.Source) {
	if len(sources) > 0 {
		p.drops, p.left = append(p.drops, filesOf(sources)), ""
		p.Lab.ReplaceQuery(classView)
		p.work()
	}
}

// work reads what was dropped, and then checks whatever is waiting.
func (p *Page) work() {
	added := p.added
	if len(p.drops) > 0 {
		added = &cohort.Added{}
	}
	p.added, p.refusal = added, words.Message{}
	runner := recheck.Runner{
		Course: recheck.Course{Catalog: p.Lab.Catalog, Judge: p.Lab.Judge}, Lanes: lanes,
		Open: func() recheck.Sandbox { return bridge.OpenSandbox() },
	}
	widget.Start(p.ctx, &p.working, func(ctx context.Context) (struct{}, error) {
		for p.shelf == nil && ctx.Err() == nil {
			time.Sleep(storagePoll)
		}
		for len(p.drops) > 0 && ctx.Err() == nil {
			err := p.shelf.Add(ctx, p.drops[0], added)
			if ctx.Err() == nil {
				p.drops = p.drops[1:]
				p.refuse(err)
			}
		}
		if ctx.Err() != nil {
			return struct{}{}, ctx.Err()
		}
		return struct{}{}, p.shelf.Class().Check(ctx, runner)
	}, func(app.Context, struct{}) {})
	p.ctx.Update()
}

func (p *Page) refuse(err error) {
	if refusal, refused := errors.AsType[words.Message](err); refused {
		p.refusal = refusal
	}
}

// news says what became of the last drop.
func (p *Page) news() app.UI {
	var told []app.UI
	tell := func(holds bool, message words.Message) {
		if holds {
			told = append(told, widget.Say(message), app.Text(" "))
		}
	}
	if added := p.added; added != nil && len(p.drops) == 0 {
		tell(added.Class, words.New("review.added-class"))
		tell(added.List, words.New("review.added-list"))
		tell(added.New > 0, words.New("review.added-new", "count", added.New))
		tell(added.Known > 0, words.New("review.added-known", "count", added.Known))
		tell(added.Strays > 0, words.New("review.added-strays", "count", added.Strays))
		tell(added.Found == 0 && p.refusal.Empty(), words.New("review.added-nothing"))
	}
	return app.Div().Body(
		app.P().Role("status").Class("review-news").DataSet("testid", "review-news").Body(told...),
		app.Div().Role("alert").Body(say("notice bad", p.refusal)),
		widget.When(p.added != nil && p.added.Undecoded != nil, p.askEncoding),
	)
}

func (p *Page) askEncoding() app.UI {
	added, file := p.added, *p.added.Undecoded
	read := func(encoding string) func() {
		return func() {
			go func() {
				err := p.class.AddList(file, encoding, added)
				if added.Undecoded != nil {
					added.Undecoded, err = nil, words.New("review.not-a-list")
				}
				p.ctx.Dispatch(func(app.Context) { p.refuse(err) })
			}()
		}
	}
	return box("notice",
		say("", words.New("review.encoding", "file", file.Path)),
		box("row",
			button(words.New("review.latin"), "", "review-latin", read("windows-1252")),
			button(words.New("review.arabic"), "", "", read("windows-1256")),
		),
	)
}

func (p *Page) progress() app.UI {
	var done, all int
	if p.class != nil {
		all = len(p.class.Students)
		done = all - len(p.class.Waiting())
	}
	running, state := p.working.Running(), "done"
	status := words.New("review.checked", "done", done, "count", all)
	if running {
		state = "running"
	} else if done < all || len(p.drops) > 0 {
		state = "stopped"
	}
	if len(p.drops) > 0 {
		done, all = p.added.Read, p.added.Found
		status = words.New("review.read", "done", done, "count", all)
	}
	return app.Div().Class("review-progress screen-only").DataSet("testid", "review-progress").DataSet("state", state).Body(
		box("row",
			app.Span().Body(widget.Say(status)),
			app.Progress().Aria("label", status.String()).Max(max(all, 1)).Value(done),
			buttonIf(running, words.New("review.cancel"), "", "review-cancel", p.working.Stop),
			buttonIf(!running, words.New("review.resume"), "primary", "review-resume", p.work),
		).Hidden(state == "done"),
		sayIf(p.working.Err != nil, "notice bad", words.New("review.unjudged")),
		widget.When(running && !p.Lab.Python.Ready(), func() app.UI { return p.working.Status(p.Lab.Python, "") }),
	)
}
