package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/ui/bridge"
	"retrylab/exercises/words"
)

// step is the last change, which can be taken back until the mentor leaves the view that says so.
type step struct {
	change *cohort.Change
	said   words.Message
	view   string
	desk   desk // as it was before
}

// do makes a change that can be taken back.
func (p *Page) do(view string, said words.Message, change func()) {
	p.last = step{change: p.shelf.Undoable(change), said: said, view: view, desk: p.desk}
	p.load()
}

func (p *Page) undoButton(view string) app.UI {
	offered := p.last.change != nil && p.last.view == view
	return buttonIf(offered, words.New("review.undo"), "quiet", "review-take-back", p.undo)
}

func (p *Page) undo() {
	last := p.last
	if last.change == nil || last.view != p.view {
		return
	}
	last.change.Undo()
	p.last, p.added = step{}, nil
	if p.view == markView {
		p.desk = last.desk
		bridge.FocusInPlace(deskID)
		p.showAnswer()
	} else {
		p.focus("main")
		p.work() // Other files may count now.
	}
}
