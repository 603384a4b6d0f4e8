package handover

import (
	"cmp"
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

// Browsers share only a few types of file, and a notebook is not one. As text it is the same bytes.
const (
	sharedSuffix = ".txt"
	sharedType   = "text/plain"
)

const maxNumberBytes = 60

// Download is the one way to the notebook file. It asks for the name first, if there is none.
type Download struct {
	app.Compo
	Lab    *lab.Lab
	ID     string // unique on the page; TestID unless set
	TestID string // of the button
	Full   bool   // the name, and what the file records, always show
	Send   bool   // it can go to a mentor too, where the device shares files

	ctx     app.Context
	filler  Filler
	sharing widget.Task
	pause   widget.Pause
	tooBig  bool // the last file is one that the lab would refuse, so it counts as no copy
	asked   bool // the name's box stays while it is being filled in
}

// OnMount implements app.Mounter.
func (d *Download) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	d.ctx, d.asked = ctx, d.name() == ""
	d.Lab.Watch(ctx)
}

// OnDismount implements app.Dismounter.
func (d *Download) OnDismount() {
	d.filler.Stop()
	d.sharing.Stop()
}

func (d *Download) name() string { return d.Lab.Store.Active().Name }

// Render implements app.Composer.
func (d *Download) Render() app.UI {
	download := &widget.Button{
		Label: words.Text("handover.download"), Class: "primary", TestID: d.TestID,
		OnPress: func(app.Context) { d.filler.Fill(d.ctx, d.Lab, d.download) },
	}
	if d.name() == "" {
		download.Label = words.Text("handover.nameless")
	}
	if d.name() == "" || work.Downloaded(d.Lab.Work(), d.name()) {
		download.Class = ""
	}
	canSend := d.Send && bridge.CanShare(notebookfile.FileName("")+sharedSuffix, sharedType)
	return app.Div().Class("handover").Body(
		widget.When(d.Full || d.asked || d.name() == "", d.identity),
		app.Div().Class("row").Body(
			download,
			&widget.Button{
				Label: words.Text("handover.send"), TestID: "send-hand-in", Hidden: !canSend, Disabled: d.name() == "",
				OnPress: func(app.Context) { d.filler.Fill(d.ctx, d.Lab, d.send) },
			},
		),
		d.filler.Status(d.Lab),
		app.Div().Role("status").Body(
			widget.When(d.sharing.Err != nil, func() app.UI {
				return app.P().Class("notice bad").DataSet("testid", "not-sent").Body(widget.T("handover.not-sent"))
			}),
			widget.When(d.tooBig, func() app.UI {
				return app.P().Class("notice bad").Body(widget.T("file.exported-too-big"))
			}),
			d.fileState(),
		),
		d.contents(),
	)
}

func (d *Download) identity() app.UI {
	id := cmp.Or(d.ID, d.TestID)
	return app.Div().Class("identity").Body(
		&NameField{Lab: d.Lab, ID: id + "-name", Label: words.Text("handover.name")},
		&widget.Field{
			ID: id + "-number", Label: words.Text("handover.number"), Limit: maxNumberBytes,
			Value: work.StudentNumber.Get(d.Lab.Work()),
			OnInput: func(_ app.Context, number string) {
				work.StudentNumber.Set(d.Lab.Work(), number)
				d.pause.Typed(d.Lab)
			},
		},
	)
}

func (d *Download) fileState() app.UI {
	line := app.P().DataSet("testid", "file-state")
	switch {
	case work.Downloaded(d.Lab.Work(), d.name()):
		return line.Class("file-current").DataSet("state", "current").Body(widget.T("handover.current"))
	case work.NotebookSaved.Get(d.Lab.Work()):
		return line.Class("notice").DataSet("state", "outdated").Body(widget.T("handover.outdated"))
	default:
		return app.Text("")
	}
}

// contents tells students what a mentor will be able to see.
func (d *Download) contents() app.UI {
	return app.Details().Class("small").Open(d.Full).DataSet("testid", "file-records").Body(
		app.Summary().Body(widget.T("handover.records-title")),
		app.P().Class("muted").Body(widget.T("handover.records")),
	)
}

// file is the work as it is now. The file itself knows that it is up to date.
func (d *Download) file() (name string, data []byte) {
	copied := work.New()
	copied.Replace(d.Lab.Work())
	work.RecordDownload(copied, d.name())
	data = notebookfile.Notebook{Catalog: d.Lab.Catalog, Work: copied}.Export(d.name())
	d.tooBig = len(data) > notebookfile.MaxBytes
	return notebookfile.FileName(d.name()), data
}

func (d *Download) record() {
	if !d.tooBig {
		work.RecordDownload(d.Lab.Work(), d.name())
	}
	d.Lab.Changed()
}

func (d *Download) download(app.Context) {
	d.sharing.Stop()
	name, data := d.file()
	bridge.Download(name, notebookfile.MediaType, data)
	d.record()
}

// send fails if the tables took so long that the browser has forgotten the tap. A second tap needs no tables.
func (d *Download) send(app.Context) {
	name, data := d.file()
	shared := d.Lab.Work().Fingerprint(d.name())
	widget.Start(d.ctx, &d.sharing, func(context.Context) (bool, error) {
		return bridge.Share(name+sharedSuffix, sharedType, data)
	}, func(_ app.Context, sent bool) {
		if sent && shared == d.Lab.Work().Fingerprint(d.name()) {
			d.record()
		}
	})
}
