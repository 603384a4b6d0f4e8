package exercise

import (
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	indentStep = "    "
	maxDepth   = 6
)

// arrangement is how far the student has got with putting a program together from its lines.
type arrangement struct {
	loose, placed []piece
	chosen        int // the placed line that indenting and taking back act on
}

type piece struct {
	id    int
	text  string
	depth int
}

func (p piece) line() string { return strings.Repeat(indentStep, p.depth) + p.text }

// scatter takes a program's lines without their indentation, and mixes them
// the same way each time. It never leaves them in order.
func scatter(program string) arrangement {
	var pieces []piece
	for line := range strings.Lines(program) {
		if text := strings.TrimSpace(line); text != "" && !strings.HasPrefix(text, "#") {
			pieces = append(pieces, piece{id: len(pieces), text: text})
		}
	}
	mixed := slices.Clone(pieces)
	swap := func(a, b int) { mixed[a], mixed[b] = mixed[b], mixed[a] }
	rand.New(rand.NewPCG(uint64(len(pieces)), 1)).Shuffle(len(mixed), swap)
	if slices.Equal(mixed, pieces) {
		slices.Reverse(mixed)
	}
	return arrangement{loose: mixed}
}

// place puts a loose line under the chosen one, and level with it.
func (a *arrangement) place(id int) {
	from := slices.IndexFunc(a.loose, func(p piece) bool { return p.id == id })
	if from < 0 {
		return
	}
	next, to := a.loose[from], 0
	if len(a.placed) > 0 {
		next.depth, to = a.placed[a.chosen].depth, a.chosen+1
	}
	a.loose, a.placed, a.chosen = slices.Delete(a.loose, from, from+1), slices.Insert(a.placed, to, next), to
}

func (a *arrangement) indent(by int) {
	if len(a.placed) > 0 {
		a.placed[a.chosen].depth = max(0, min(a.placed[a.chosen].depth+by, maxDepth))
	}
}

func (a *arrangement) takeBack() {
	if len(a.placed) == 0 {
		return
	}
	taken := a.placed[a.chosen]
	taken.depth = 0
	a.loose, a.placed = append(a.loose, taken), slices.Delete(a.placed, a.chosen, a.chosen+1)
	a.chosen = max(0, a.chosen-1)
}

func (a *arrangement) program() string {
	var program strings.Builder
	for _, placed := range a.placed {
		program.WriteString(placed.line() + "\n")
	}
	return program.String()
}
