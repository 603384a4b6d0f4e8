package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/mentor/cohort"
	"retrylab/app/mentor/marking"
	"retrylab/app/ui/bridge"
	"retrylab/exercises/words"
)

const (
	deskID   = "desk"
	answerID = "desk-answer"
	noteID   = "desk-note"
	// The keys after the marks, up to 9, give saved comments.
	firstCommentKey = marking.Top + 1
)

// desk is where the mentor is in the marking.
type desk struct {
	file      string // of the student on show
	part      string
	byStudent bool
	rewording bool
}

// pile finds the mentor's place, or else the first answer that needs marking.
func (p *Page) pile() pile {
	l := pile{students: p.class.Sorted(cohort.ByName, false), byStudent: p.desk.byStudent}
	for _, part := range marking.Written {
		if p.class.Weights.Of(part) > 0 {
			l.parts = append(l.parts, part)
		}
	}
	student := slices.Index(l.students, p.class.Student(p.desk.file))
	part := slices.IndexFunc(l.parts, func(part marking.Part) bool { return part.ID == p.desk.part })
	switch {
	case l.size() == 0:
	case student < 0 || part < 0:
		l.place = l.nextDue(0, 0)
		p.goTo(l, l.place)
	case l.byStudent:
		l.place = student*len(l.parts) + part
	default:
		l.place = part*len(l.students) + student
	}
	return l
}

func (p *Page) goTo(l pile, place int) {
	student, part := l.at(place)
	p.desk.file, p.desk.part, p.desk.rewording = student.ID, part.ID, false
}

// due counts the answers that need marking.
func (p *Page) due() (count int) {
	for _, part := range marking.Written {
		count += p.dueIn(part)
	}
	return count
}

func (p *Page) dueIn(part marking.Part) (count int) {
	for _, student := range p.class.Students {
		if student.Due(part) {
			count++
		}
	}
	return count
}

func (p *Page) turn(by int) {
	l := p.pile()
	p.goTo(l, l.place+by)
	p.showAnswer()
}

// give marks the answer on show, and goes on to the next that needs it.
func (p *Page) give(level int) {
	l := p.pile()
	student, part := l.at(l.place)
	p.do(markView, gave(student, part, level), func() { student.SetLevel(part.ID, &level) })
	p.goTo(l, l.nextDue(l.place+1, l.place))
	p.showAnswer()
}

func gave(student *cohort.Student, part marking.Part, level int) words.Message {
	return words.New("review.gave", "name", student.Title(), "part", part.Title, "got", level, "of", marking.Top)
}

// showAnswer brings the next answer's top back on a phone, where the last one may have been scrolled away.
func (p *Page) showAnswer() { bridge.Reveal(answerID) }

// key goes by a key's place and not its letter, so that it works on French and Arabic keyboards.
func (p *Page) key(ctx app.Context, event app.Event) {
	code, typing := event.Get("code").String(), event.Get("target").Call("matches", "textarea, [type=text]").Bool()
	held := func(key string) bool { return event.Get(key).Truthy() }
	digit, err := strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(code, "Digit"), "Numpad"))
	forward := map[bool]string{false: "ArrowRight", true: "ArrowLeft"}[words.Current().RightToLeft]
	switch {
	case code == "Escape":
		bridge.FocusInPlace(deskID)
	case !typing && (code == "KeyZ" || event.Get("key").String() == "z"):
		p.undo()
	case typing || held("ctrlKey") || held("altKey") || held("metaKey") || held("repeat") && err == nil:
		ctx.PreventUpdate()
		return
	case code == forward:
		p.turn(1)
	case code == "ArrowLeft" || code == "ArrowRight":
		p.turn(-1)
	case code == "KeyC":
		bridge.Focus(noteID)
	case err != nil:
		ctx.PreventUpdate()
		return
	case digit < firstCommentKey:
		p.give(digit)
	default:
		p.load()
		if comments := p.class.Comments(p.desk.part); digit-firstCommentKey < len(comments) {
			p.class.Student(p.desk.file).ToggleComment(comments[digit-firstCommentKey])
		}
	}
	event.PreventDefault()
}
