package cohort

import (
	"context"

	"retrylab/app/learner/work"
	"retrylab/app/mentor/recheck"
)

// Waiting lists the hand-ins that count and have not been checked.
func (c *Class) Waiting() []*HandIn {
	var waiting []*HandIn
	for _, student := range c.Students {
		if student.Report() == nil {
			waiting = append(waiting, student.HandIn)
		}
	}
	return waiting
}

// Check runs the waiting hand-ins, and any that come meanwhile. It saves each report as it is made.
func (c *Class) Check(ctx context.Context, runner recheck.Runner) error {
	for c.refresh(); len(c.Waiting()) > 0; c.refresh() {
		waiting := c.Waiting()
		works := make([]*work.Work, len(waiting))
		for i, handIn := range waiting {
			works[i] = handIn.Work
		}
		err := runner.Run(ctx, works, func(place int, report *recheck.Report) {
			if name := c.key(waiting[place].ID); handIns(name).Has(c.records) { // Another tab may have removed it.
				reports(name).Set(c.records, report)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// CheckAgain makes a student's hand-in wait for a check.
func (s *Student) CheckAgain() { reports(s.class.key(s.ID)).Clear(s.class.records) }
