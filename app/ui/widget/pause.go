package widget

import (
	"time"

	"retrylab/app/ui/lab"
)

// Pause tells the rest of the page about typing once it pauses, as a redraw for each key would be slow.
type Pause struct{ timer *time.Timer }

// Typed notes a keystroke.
func (p *Pause) Typed(l *lab.Lab) {
	if p.timer != nil {
		p.timer.Stop()
	}
	p.timer = time.AfterFunc(500*time.Millisecond, l.Changed)
}
