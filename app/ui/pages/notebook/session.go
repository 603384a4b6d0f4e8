package notebook

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/handin"
	"retrylab/app/learner/notebookfile"
	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/exercise"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// cellsPerDrawing is how many cells of a long queue are run between drawings, which cost more than most cells do.
const cellsPerDrawing = 20

// session runs cells in turn, in a Python of their own, so that they share variables.
type session struct {
	lab *lab.Lab
	ctx app.Context

	sandbox *bridge.Sandbox // nil until a cell is run
	runner  widget.Runner
	current string         // the cell that runner is about
	queue   []string       // cells that wait for it
	turns   map[string]int // when each cell last ran, counting from 1
	runs    int
	batch   bool // several cells were run together, and none has failed
	news    words.Message
	repairs map[string]*exercise.Repair // by cell
	stopped string                      // the cell whose Stop was pressed
}

func (s *session) busy() bool { return s.runner.Running() || s.runner.Asking() }

func (s *session) status() words.Message {
	if s.batch && s.runner.Running() {
		return words.New("notebook.running")
	}
	return s.news
}

func (s *session) waiting(id string) bool {
	return s.busy() && s.current == id || slices.Contains(s.queue, id)
}

func (s *session) run(ids ...string) {
	if !s.runner.Running() {
		s.queue = nil // and a question that was not answered is dropped
	}
	s.queue, s.batch = append(s.queue, ids...), len(ids) > 1
	s.news, s.stopped = words.Message{}, ""
	if !s.runner.Running() {
		s.next()
	}
	s.ctx.Update()
}

func (s *session) next() {
	if len(s.queue) == 0 {
		return
	}
	s.current, s.runner.ID = s.queue[0], "cell-run"
	if s.sandbox == nil || s.runner.Err != nil {
		s.start()
		return
	}
	s.queue = s.queue[1:]
	n := book(s.lab)
	cell, found := n.Find(s.current)
	if !found {
		s.next()
		return
	}
	source := n.Source(cell)
	job := python.Job{Code: source, Cell: true}
	s.runner.Start(s.ctx, s.sandbox, job, func(ctx app.Context, run *checks.Execution) {
		if run.Repaired != nil {
			s.repairs[cell.ID] = &exercise.Repair{}
			s.repairs[cell.ID].Accept(exercise.Draft{Lab: s.lab, Field: cell.Field}, source, run.Repaired)
		}
		if !s.runner.Asking() {
			s.finish(n.Work, run)
		}
		if left := len(s.queue); s.runner.Running() && left > cellsPerDrawing && left%cellsPerDrawing != 0 {
			ctx.PreventUpdate()
		}
	})
}

func (s *session) start() {
	s.close()
	s.sandbox, s.turns, s.runs = bridge.OpenSandbox(), map[string]int{}, 0
	tools := python.Job{Code: notebookfile.Tools, Cell: true}
	s.runner.Start(s.ctx, s.sandbox, tools, func(app.Context, *checks.Execution) { s.next() })
}

func (s *session) finish(w *work.Work, run *checks.Execution) {
	s.runs++
	s.turns[s.current] = s.runs
	output := work.Output{Printed: notebookfile.Clip(run.Output), Value: notebookfile.Clip(run.Echo)}
	if problem := run.Problem(); problem != nil {
		output.Error = notebookfile.Clip(cmp.Or(problem.Python, problem.Title.String()))
		s.queue, s.batch = nil, false
	} else if s.current == work.ExampleCode(handin.PracticalLesson).Key() {
		work.RecordExampleRun(w, handin.PracticalLesson)
	}
	work.CellOutput(s.current).Set(w, output)
	if run.Halt != nil && run.Halt.Restarted {
		s.close()
		s.news = restarted
	}
	s.next()
	if s.busy() {
		return
	}
	s.lab.Changed()
	if s.batch {
		s.news = words.New("notebook.all-ran")
	} else {
		widget.Reveal(s.ctx, outputID(s.current))
	}
}

var restarted = words.New("notebook.restarted")

// restart also stops: ending Python is the only way to end a run at once.
func (s *session) restart(app.Context) {
	s.runner.Clear()
	s.close()
	s.queue, s.news = nil, restarted
}

func (s *session) close() {
	s.runner.Stop()
	if s.sandbox != nil {
		s.sandbox.Close()
	}
	s.sandbox, s.turns = nil, nil
}
