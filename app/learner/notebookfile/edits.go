package notebookfile

import (
	"maps"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// The lab's own words in a cell may be in any language, so they are never looked for. They are
// told from the student's by putting the rest of the cell back as it was, and comparing its sum.

// takeMarked applies the edits in a cell that has a key. It reports false for
// a cell that must be kept as an ordinary one, lest an edit be lost.
func (im *importer) takeMarked(key string, cell FileCell, number int) bool {
	linked, isLinked := im.linked(key)
	lessonID, isCases := strings.CutPrefix(key, work.Cases("").Key())
	isMade := strings.HasPrefix(key, madePrefix)
	if im.wrote(key, cell.Source) {
		return isLinked || isCases || isMade
	}
	body := cell.Source
	if found, rest := unmark(body); found == key {
		body = rest
	}
	var unapplied words.Message
	switch {
	case isLinked && linked.Kind == work.TextCell:
		im.SetSource(linked, im.readWriting(linked, body))
	case isLinked:
		im.SetSource(linked, body)
	case isCases && im.Catalog.Lesson(lessonID) != nil:
		unapplied = im.takeCases(lessonID, body, number)
	case !isMade:
		return false
	case im.result.Origin == Partial: // Without sums, an edit to a made cell cannot be told.
	case !im.wrote(key, mark(key, cell.Kind, im.takeBlanks(key, body))):
		unapplied = words.New("unapplied.made", "number", number)
	}
	if !unapplied.Empty() {
		im.result.Unapplied = append(im.result.Unapplied, unapplied)
	}
	return unapplied.Empty()
}

// readWriting is the student's part of a cell that shows a written answer.
func (im *importer) readWriting(cell Cell, body string) string {
	was, at := im.Source(cell), 0
	for line := range strings.Lines(body) {
		if title, isHeading := strings.CutPrefix(strings.TrimSpace(line), "### "); isHeading {
			top := mark(cell.ID, cell.Kind, heading(title))
			// The first release wrote no fence.
			if im.result.Origin == Partial || im.wrote(cell.ID, top+fenced(was)) || im.wrote(cell.ID, top+was) {
				body = body[:at] + body[at+len(line):]
			}
			break
		}
		at += len(line)
	}
	return unfenced(body)
}

// takeCases applies an edited list of cases, and says what it could not.
func (im *importer) takeCases(lessonID, body string, number int) words.Message {
	lesson, field := im.Catalog.Lesson(lessonID), work.Cases(lessonID)
	saved := field.Get(im.Work)
	edited, ok := readCases(lesson, body, saved)
	if !ok {
		return words.New("unapplied.cases", "number", number, "lesson", lesson.Number)
	}
	for i := range edited.cases {
		if edited.cases[i].ID == "" {
			edited.cases[i].ID = im.newID()
		}
	}
	if len(edited.cases)+len(saved) > 0 {
		field.Set(im.Work, edited.cases)
	}
	for i, comment := range edited.comments {
		written := mark(field.Key(), work.CodeCell, casesCell(comment, lesson, saved))
		if isNote := i == 0 && (im.result.Origin == Partial || im.wrote(field.Key(), written)); !isNote {
			return words.New("unapplied.comments", "number", number, "lesson", lesson.Number)
		}
	}
	return words.Message{}
}

// takeBlanks applies what was filled in or ticked in a made cell, and returns its text without those edits.
func (im *importer) takeBlanks(key, body string) string {
	lines := strings.Split(body, "\n")
	switch key {
	case titleKey:
		if number, changed := im.saved.Number.take(lines); changed {
			work.StudentNumber.Set(im.Work, number)
		}
		if name, changed := im.saved.By.take(lines); changed {
			im.result.Name = name
		}
	case rubricKey:
		im.takeTicks(lines)
	}
	return strings.Join(lines, "\n")
}

// takeTicks reads the self-review's boxes by their order, so there must be as many as were written.
func (im *importer) takeTicks(lines []string) {
	const opening = "- ["
	var boxes []int
	for i, line := range lines {
		if strings.HasPrefix(line, opening) && strings.Contains(line, "]") {
			boxes = append(boxes, i)
		}
	}
	if len(boxes) != len(im.saved.Rubric) {
		return
	}
	was, ticked := work.Rubric.Get(im.Work), map[string]bool{}
	maps.Copy(ticked, was)
	for i, id := range im.saved.Rubric {
		inside, text, _ := strings.Cut(lines[boxes[i]][len(opening):], "]")
		if tick := strings.TrimSpace(inside) != ""; tick != was[id] {
			ticked[id] = tick
			work.Rubric.Set(im.Work, ticked)
		}
		lines[boxes[i]] = box(was[id]) + text
	}
}

func box(ticked bool) string {
	if ticked {
		return "- [x]"
	}
	return "- [ ]"
}
