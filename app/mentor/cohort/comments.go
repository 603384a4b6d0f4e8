package cohort

import (
	"cmp"
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/marking"
)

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
	isBlank := func(text string) bool { return strings.TrimSpace(text) == "" }
	return slices.DeleteFunc(append(remarks, mark.Note), isBlank)
}

// Comments lists a part's saved comments, oldest first.
func (c *Class) Comments(partID string) []*marking.Comment {
	var found []*marking.Comment
	for _, comment := range c.comments {
		if comment.Part == partID {
			found = append(found, comment)
		}
	}
	slices.SortFunc(found, func(a, b *marking.Comment) int {
		return cmp.Or(a.Place-b.Place, cmp.Compare(a.ID, b.ID))
	})
	return found
}

// Reword changes a saved comment for everyone who has it. A blank one is given to nobody.
func (c *Class) Reword(comment marking.Comment, text string) {
	comment.Text = text
	comments(c.key(comment.ID)).Set(c.records, &comment)
}
