package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/intake"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// dropZone's inputs name no type, because phones grey out every file of a type that they do not know.
func (p *Page) dropZone(begun bool) app.UI {
	input := func(label words.Message, class, testID string) (app.HTMLLabel, app.HTMLInput) {
		files := app.Input().Type("file").Multiple(true).DataSet("testid", testID).Aria("label", label.String())
		return app.Label().Class("button file-input", class), files.OnChange(p.choose)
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
			"size", notebookfile.MaxBytes/1_000_000, "entries", intake.MaxEntries, "limit", intake.MaxMegabytes)),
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

// news says what became of the last drop, or of the last change to the class.
func (p *Page) news() app.UI {
	var told []app.UI
	tell := func(holds bool, message words.Message) {
		if holds {
			told = append(told, widget.Say(message), app.Text(" "))
		}
	}
	if added := p.added; added != nil && p.unread == nil {
		tell(added.Class, words.New("review.added-class"))
		tell(added.List, words.New("review.added-list"))
		tell(added.New > 0, words.New("review.added-new", "count", added.New))
		tell(added.Known > 0, words.New("review.added-known", "count", added.Known))
		tell(added.Strays > 0, words.New("review.added-strays", "count", added.Strays))
		tell(added.Found == 0 && !added.Class && p.refusal.Empty(), words.New("review.added-nothing"))
	}
	tell(p.last.view == classView && !p.last.said.Empty(), p.last.said)
	return app.Div().Body(
		box("row review-news",
			app.Span().Role("status").DataSet("testid", "review-news").Body(told...),
			p.undoButton(classView),
		),
		app.Div().Role("alert").Body(say("notice bad", p.refusal)),
		widget.When(p.added != nil && p.added.Undecoded != nil && p.unread == nil, p.askEncoding),
	)
}

func (p *Page) askEncoding() app.UI {
	class, file := p.class, p.added.Undecoded
	read := func(encoding string) func() {
		return func() {
			added := &cohort.Added{Found: 1, Undecoded: file}
			go func() {
				err := class.AddList(encoding, added)
				p.ctx.Dispatch(func(app.Context) { p.took(added, err) })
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
