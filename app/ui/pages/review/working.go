package review

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/recheck"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/widget"
	"retrylab/exercises/words"
)

const (
	lanes       = 3
	storagePoll = 50 * time.Millisecond
)

// add takes files into the class. They join a drop that is being read, and replace one that was cancelled.
func (p *Page) add(sources []bridge.Source) {
	if len(sources) == 0 {
		return
	}
	if !p.working.Running() {
		p.unread = nil
	}
	p.unread, p.left, p.last = append(p.unread, filesOf(sources)...), "", step{}
	p.Lab.ReplaceQuery(classView)
	p.work()
}

// work reads what was dropped, and then checks whatever is waiting.
func (p *Page) work() {
	if p.refusal = (words.Message{}); p.unread != nil {
		p.added = &cohort.Added{}
	}
	files, added := p.unread, p.added
	runner := recheck.Runner{
		Course: recheck.Course{Catalog: p.Lab.Catalog, Judge: p.Lab.Judge}, Lanes: lanes,
		Open: func() recheck.Sandbox { return bridge.OpenSandbox() },
	}
	widget.Start(p.ctx, &p.working, func(ctx context.Context) (none struct{}, err error) {
		for p.shelf == nil && ctx.Err() == nil {
			time.Sleep(storagePoll)
		}
		if files != nil && ctx.Err() == nil {
			if err := p.shelf.Add(ctx, files, added); ctx.Err() == nil {
				p.took(added, err)
			}
		}
		if ctx.Err() != nil {
			return none, ctx.Err()
		}
		return none, p.shelf.Class().Check(ctx, runner)
	}, func(app.Context, struct{}) {})
	p.ctx.Update()
}

// took notes the end of a drop.
func (p *Page) took(added *cohort.Added, err error) {
	p.unread, p.added, p.last = nil, added, step{change: added.Change, view: classView}
	p.refusal, _ = errors.AsType[words.Message](err)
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
	} else if done < all || p.unread != nil {
		state = "stopped"
	}
	if p.unread != nil {
		done, all = p.added.Read, p.added.Found
		status = words.New("review.read", "done", done, "count", all)
	}
	return box("review-progress screen-only",
		box("row",
			app.Span().Body(widget.Say(status)),
			app.Progress().Aria("label", status.String()).Max(max(all, 1)).Value(done),
			buttonIf(running, words.New("review.cancel"), "", "review-cancel", p.working.Stop),
			buttonIf(!running, words.New("review.resume"), "primary", "review-resume", p.work),
		).Hidden(state == "done"),
		sayIf(p.working.Err != nil, "notice bad", words.New("review.unjudged")),
		widget.When(running && !p.Lab.Python.Ready(), func() app.UI { return p.working.Status(p.Lab.Python, "") }),
	).DataSet("testid", "review-progress").DataSet("state", state)
}
