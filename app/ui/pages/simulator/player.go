package simulator

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/chart"
	"retrylab/exercises/words"
)

const (
	frames    = 180
	frameTime = 50 * time.Millisecond
	// With reduced motion nothing moves by itself: each press goes this far.
	framesPerStep = 10
)

// player is the charts with their play head, which rests at the end.
type player struct {
	app.Compo
	Outcome *outcome

	ahead   int // frames between the head and the end
	playing bool
	ticking bool
}

func reducedMotion() bool {
	return app.Window().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Truthy()
}

func (p *player) Render() app.UI {
	curves := chart.Results(p.Outcome.settings, p.Outcome.results)
	curves.Hidden = float64(p.ahead) / frames
	now := curves.Unit.Of(curves.End * (1 - curves.Hidden)).String()
	label := words.Text("simulator.play")
	if p.playing {
		label = words.Text("simulator.pause")
	} else if reducedMotion() {
		label = words.Text("simulator.step")
	}
	return app.Div().Body(
		app.Div().Class("player").Body(
			app.Button().Type("button").Class("button").DataSet("testid", "play").OnClick(p.press).Text(label),
			&chart.Slider{ID: "play-head", Label: words.Text("simulator.time"), Max: frames, Value: frames - p.ahead,
				Spoken: now, OnSlide: func(frame int) { p.ahead, p.playing = frames-frame, false }},
			app.Span().DataSet("testid", "play-time").Text(now),
		),
		curves,
	)
}

func (p *player) press(ctx app.Context, _ app.Event) {
	if p.ahead == 0 {
		p.ahead = frames
	}
	if p.playing = !p.playing && !reducedMotion(); reducedMotion() {
		p.ahead = max(p.ahead-framesPerStep, 0)
	}
	if !p.ticking {
		p.tick(ctx)
	}
}

func (p *player) tick(ctx app.Context) {
	if p.ticking = p.playing; p.ticking {
		p.ahead--
		p.playing = p.ahead > 0
		ctx.After(frameTime, p.tick)
	}
}
