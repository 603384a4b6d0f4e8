package lesson

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks/python"
)

// draft is a saved program that starts as the lesson's own, and its last repair.
type draft struct {
	lab      *lab.Lab
	field    work.Field[string]
	original string

	repaired     *python.Repaired
	beforeRepair string
}

func (d *draft) code() string {
	return d.field.Or(d.lab.Work(), d.original)
}

func (d *draft) set(code string) {
	d.field.Set(d.lab.Work(), code)
}

// replace changes the whole program in a way that the undo bar can take back.
func (d *draft) replace(label, code string) {
	d.lab.Store.Undoable(label, func() { d.set(code) })
}

func (d *draft) reset(label string) {
	d.lab.Store.Undoable(label, func() { d.field.Clear(d.lab.Work()) })
}

// accept takes on the repair of typed, unless the student has typed more since.
func (d *draft) accept(typed string, repaired *python.Repaired) {
	if repaired != nil && d.code() == typed {
		d.repaired, d.beforeRepair = repaired, typed
		d.set(repaired.Code)
	}
}

func (d *draft) showsRepair() bool {
	return d.repaired != nil && d.repaired.Code == d.code()
}

func (d *draft) repairNote() app.UI {
	return widget.When(d.showsRepair(), func() app.UI {
		return widget.RepairNote(d.repaired, func(app.Context) { d.set(d.beforeRepair) })
	})
}
