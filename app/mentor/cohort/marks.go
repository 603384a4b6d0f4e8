package cohort

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/marking"
	"retrylab/app/mentor/recheck"
)

// Mark is what the mentor gave a part. A version with no mark of its own takes
// another's: one given to the same writing if there is one, or else the latest.
func (s *Student) Mark(partID string) marking.Mark {
	found := s.class.marks[s.ID+"/"+partID]
	if found != nil {
		return *found
	}
	for _, version := range s.Versions {
		mark := s.class.marks[version.ID+"/"+partID]
		if mark != nil && (found == nil || found.Basis != s.bases[partID] || mark.Basis == found.Basis) {
			found = mark
		}
	}
	return *cmp.Or(found, &marking.Mark{})
}

func (s *Student) changeMark(partID string, change func(mark *marking.Mark)) {
	s.class.refresh()
	mark := s.Mark(partID)
	change(&mark)
	marks(s.class.key(s.ID+"/"+partID)).Set(s.class.records, &mark)
}

// SetLevel marks a part. Nil makes it unmarked again.
func (s *Student) SetLevel(partID string, level *int) {
	s.changeMark(partID, func(mark *marking.Mark) { mark.Level, mark.Basis = level, s.bases[partID] })
}

// SetNote writes a comment for this student alone.
func (s *Student) SetNote(partID, note string) {
	s.changeMark(partID, func(mark *marking.Mark) { mark.Note = note })
}

// ToggleComment gives the student a saved comment, or takes it back.
func (s *Student) ToggleComment(comment *marking.Comment) {
	s.changeMark(comment.Part, func(mark *marking.Mark) {
		others := slices.DeleteFunc(slices.Clone(mark.Comments), func(id string) bool { return id == comment.ID })
		if len(others) == len(mark.Comments) {
			others = append(others, comment.ID)
		}
		mark.Comments = others
	})
}

// SaveNote turns the student's note into a saved comment, which they keep.
func (s *Student) SaveNote(partID string) {
	c := s.class
	c.shelf.Together(func() {
		s.changeMark(partID, func(mark *marking.Mark) {
			comment := &marking.Comment{ID: work.NewID(), Part: partID, Text: strings.TrimSpace(mark.Note)}
			if comment.Text == "" {
				return
			}
			for _, saved := range c.Comments(partID) {
				if saved.Text == comment.Text {
					comment = saved
					break
				}
				comment.Place = saved.Place + 1
			}
			comments(c.key(comment.ID)).Set(c.records, comment)
			if mark.Note = ""; !slices.Contains(mark.Comments, comment.ID) {
				mark.Comments = append(slices.Clone(mark.Comments), comment.ID)
			}
		})
	})
}

// Remarks lists what the mentor says to the student about a part.
func (s *Student) Remarks(partID string) []string {
	mark := s.Mark(partID)
	var remarks []string
	for _, id := range mark.Comments {
		if comment := s.class.comments[id]; comment != nil {
			remarks = append(remarks, comment.Text)
		}
	}
	return slices.DeleteFunc(append(remarks, mark.Note), func(text string) bool { return strings.TrimSpace(text) == "" })
}

// Comments lists a part's saved comments, oldest first.
func (c *Class) Comments(partID string) []*marking.Comment {
	var found []*marking.Comment
	for _, comment := range c.comments {
		if comment.Part == partID {
			found = append(found, comment)
		}
	}
	slices.SortFunc(found, func(a, b *marking.Comment) int { return cmp.Or(a.Place-b.Place, cmp.Compare(a.ID, b.ID)) })
	return found
}

// Reword changes a saved comment for everyone who has it. A blank one is given to nobody.
func (c *Class) Reword(comment marking.Comment, text string) {
	comment.Text = text
	comments(c.key(comment.ID)).Set(c.records, &comment)
}

// SetWeight changes what a part is worth.
func (c *Class) SetWeight(partID string, weight float64) {
	c.refresh()
	changed := marking.Weights{}
	maps.Copy(changed, c.Weights)
	changed[partID] = weight
	weights(c.ID).Set(c.records, &changed)
}

// Line is the student's result in one part.
func (s *Student) Line(part marking.Part) marking.Line {
	line := marking.Line{Part: part, Worth: s.class.Weights.Of(part)}
	if part.Guide != nil {
		if mark := s.Mark(part.ID); mark.Level != nil {
			line.Known, line.Got, line.Of = true, min(max(*mark.Level, 0), marking.Top), marking.Top
			line.Changed = mark.Basis != s.bases[part.ID]
		}
	} else if report := s.Report(); report != nil {
		scores := map[string]recheck.Score{marking.Code: report.Core, marking.Cases: report.Bugs, marking.Quiz: report.Quiz}
		line.Known, line.Got, line.Of = true, scores[part.ID].Got, scores[part.ID].Of
	}
	return line
}

// Total is the student's result in every part.
func (s *Student) Total() marking.Total {
	total := make(marking.Total, len(marking.Parts))
	for i, part := range marking.Parts {
		total[i] = s.Line(part)
	}
	return total
}

// Due reports whether a part still needs the mentor's eye.
func (s *Student) Due(part marking.Part) bool {
	line := s.Line(part)
	return line.Worth > 0 && (!line.Known || line.Changed)
}

// Blanks counts the answers that are empty and unmarked.
func (c *Class) Blanks() (count int) {
	c.eachBlank(func(*Student, marking.Part) { count++ })
	return count
}

// ZeroBlanks gives 0 to each of them.
func (c *Class) ZeroBlanks() {
	c.shelf.Together(func() {
		c.eachBlank(func(student *Student, part marking.Part) {
			mark := student.Mark(part.ID)
			mark.Level, mark.Basis = new(0), student.bases[part.ID]
			marks(c.key(student.ID+"/"+part.ID)).Set(c.records, &mark)
		})
	})
}

func (c *Class) eachBlank(visit func(*Student, marking.Part)) {
	for _, student := range c.Students {
		for i, part := range marking.Written {
			if line := student.Line(part); student.sample.Answers[i] == "" && line.Worth > 0 && !line.Known {
				visit(student, part)
			}
		}
	}
}
