package profiles

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/filekind"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Import is the button that imports a notebook, with all that it has to ask and tell.
// It belongs at the end of a row: what it says takes a line of its own.
type Import struct {
	app.Compo
	Lab *lab.Lab

	ctx     app.Context
	reading widget.Task
	refusal error
	file    *notebookfile.Imported
	asked   store.Receipt // the question that is open, if its Outcome is Asks
}

// report is how the last import went. It outlives the component, as a page is mounted afresh for each profile.
var report struct {
	profile, fingerprint string // it is true while this profile has this work
	news                 words.Message
	unapplied            []words.Message
}

// OnMount implements app.Mounter.
func (i *Import) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	i.ctx = ctx
	i.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (i *Import) OnDismount() { i.reading.Stop() }

// Render implements app.Composer.
func (i *Import) Render() app.UI {
	return app.Div().Class("import").Body(
		&widget.FileInput{Label: words.Text("import.button"), TestID: "import-notebook", OnChoose: i.read},
		app.Div().Class("import-result").Role("status").DataSet("testid", "import-result").Body(i.result()),
	)
}

func (i *Import) result() app.UI {
	switch {
	case i.reading.Running():
		return app.P().Class("working").Body(widget.T("import.reading"))
	case i.refusal != nil:
		return app.P().Class("notice bad").Body(widget.T("import.refused", "why", i.refusal))
	case i.asked.Outcome == store.Asks:
		return &question{Lab: i.Lab, File: i.offered(), Asked: i.asked, OnAnswer: i.received}
	case report.profile != i.Lab.Store.Active().ID || report.fingerprint != i.Lab.Work().Fingerprint(""):
		return app.Text("")
	}
	return app.Div().Body(
		app.P().Class("notice good").Body(widget.T("import.done", "news", report.news)),
		widget.When(len(report.unapplied) > 0, func() app.UI {
			return app.Div().Class("notice").DataSet("testid", "unapplied").Body(
				app.P().Body(widget.T("import.unapplied")), bullets(report.unapplied),
			)
		}),
	)
}

func bullets(messages []words.Message) app.UI {
	items := make([]app.UI, len(messages))
	for i, message := range messages {
		items[i] = app.Li().Body(widget.Say(message))
	}
	return app.Ul().Body(items...)
}

func (i *Import) read(_ app.Context, files []bridge.Source) {
	type result struct {
		file    *notebookfile.Imported
		refusal error
	}
	i.refusal, i.asked, report.profile = nil, store.Receipt{}, ""
	widget.Start(i.ctx, &i.reading, func(context.Context) (result, error) {
		file, refusal := i.open(files[0])
		return result{file, refusal}, nil
	}, func(_ app.Context, read result) {
		switch i.file, i.refusal = read.file, read.refusal; {
		case i.refusal != nil:
		case i.file.Origin == notebookfile.Foreign:
			i.addCells()
		default:
			i.Lab.Store.Receive(i.offered(), i.received)
		}
	})
	i.ctx.Update()
}

// open reads only the start of a file that is too large, which is enough to name it.
func (i *Import) open(file bridge.Source) (*notebookfile.Imported, error) {
	wanted := file.Size
	if wanted > notebookfile.MaxBytes {
		wanted = filekind.HeadBytes
	}
	data, err := file.Read(wanted)
	switch {
	case err != nil:
		return nil, words.New("import.unreadable")
	case file.Size > notebookfile.MaxBytes:
		return nil, notebookfile.TooBig(data)
	}
	return notebookfile.Import(i.Lab.Catalog, data)
}

func (i *Import) offered() store.File {
	return store.File{Name: store.CleanName(i.file.Name), Sum: i.file.Sum, Onto: i.file.Onto}
}

// addCells takes a notebook that is nobody's work in the lab, and so replaces nothing.
func (i *Import) addCells() {
	book := notebookfile.Notebook{Catalog: i.Lab.Catalog, Work: i.Lab.Work()}
	before := len(book.Cells())
	result, refusal := i.file.Onto(book.Work)
	if i.refusal = refusal; refusal == nil {
		i.Lab.Store.Undoable(words.New("undo.imported"), func() { book.Work.Replace(result) })
		i.tell(words.New("import.cells", "count", len(book.Cells())-before))
	}
}

func (i *Import) received(receipt store.Receipt) {
	i.asked, i.refusal = receipt, receipt.Err
	name := receipt.Profile.Shown()
	switch receipt.Outcome {
	case store.Opened:
		i.tell(words.New("import.opened", "name", name))
	case store.Added:
		i.tell(words.New("import.added", "name", name))
	case store.Repeated:
		i.tell(words.New("import.repeated", "name", name))
	case store.Asks, store.Refused:
	}
	i.Lab.Changed()
}

func (i *Import) tell(news words.Message) {
	if i.file.Origin == notebookfile.Partial {
		news = words.New("import.partial", "news", news)
	}
	report.profile, report.fingerprint = i.Lab.Store.Active().ID, i.Lab.Work().Fingerprint("")
	report.news, report.unapplied = news, i.file.Unapplied
}
