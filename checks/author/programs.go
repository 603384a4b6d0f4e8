package author

import (
	"context"
	"fmt"

	"retrylab/checks"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/policy"
)

const mendProgram = "Mend the program, so that it runs, and gives the same results each time."

func (r *review) runExample(ctx context.Context, sandbox python.Sandbox) error {
	example := r.lesson.Example
	run, err := checks.Execute(ctx, sandbox, python.Job{Code: example.Program.Source})
	if err != nil {
		return err
	}
	r.checkUnrepaired("example.py", run.Repaired)
	if problem := run.Problem(); problem != nil {
		r.fault("example.py", mendProgram, "It does not finish. %s", describeProblem(problem))
	} else if run.Output != example.Output {
		r.fault("example.txt", "Mend example.py, or put its real output here:\n"+run.Output,
			"This is not what the example prints.")
	}
	return nil
}

func (r *review) runExercise(ctx context.Context, sandbox python.Sandbox) error {
	judge := r.newJudge(sandbox)
	if judge == nil {
		return nil
	}
	exercise := r.lesson.Exercise
	programs := []program{
		{"solution.py", exercise.Solution.Source, r.judgeSolution},
		{"starter.py", exercise.Starter.Source, r.judgeStarter},
	}
	for _, mistake := range exercise.Mistakes {
		assess := func(_ *checks.Judge, verdict *checks.Verdict) { r.judgeMistake(mistake, verdict) }
		programs = append(programs, program{mistakeFile(mistake), mistake.Source, assess})
	}
	for _, program := range programs {
		verdict, err := judge.Check(ctx, sandbox, program.source)
		if err != nil {
			return fmt.Errorf("%s: %w", program.file, err)
		}
		r.checkUnrepaired(program.file, verdict.Repaired)
		if !verdict.Passed && (verdict.Lead == nil || verdict.Lead.Halted) {
			r.fault(program.file, mendProgram, "It cannot be judged. %s", describeProblem(verdict.Problem))
			continue
		}
		program.assess(judge, verdict)
	}
	return nil
}

// program is a file that defines solve, and what its verdict should be.
type program struct {
	file, source string
	assess       func(*checks.Judge, *checks.Verdict)
}

// newJudge returns nil after recording why the lesson cannot be judged.
func (r *review) newJudge(sandbox python.Sandbox) (judge *checks.Judge) {
	if _, ok := policy.For(r.lesson.ID); !ok {
		r.fault("", fmt.Sprintf("Add a file to exercises/policy that sets contracts[%q], as backoff.go does.",
			r.lesson.ID),
			"The lesson has no policy.")
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.fault(lessonFile, "List one [[parameters]] table for each input that the policy's Answer reads.",
				"The policy panics: %v.", cause)
		}
	}()
	judge, err := checks.NewJudge(r.lesson, sandbox)
	if err != nil {
		r.fault(lessonFile,
			"Make every input a Python literal that the policy accepts. Text needs its own quotes: '\"text\"'.",
			"An input cannot be swept: %v", err)
	}
	return judge
}

func (r *review) judgeSolution(judge *checks.Judge, verdict *checks.Verdict) {
	if verdict.Passed {
		return
	}
	lead := verdict.Lead
	r.fault("solution.py", "Decide which is right, and mend the other.",
		"It disagrees with the policy: %s gives %s, and the policy gives %s. %s",
		judge.Label(lead.Inputs), lead.Actual(), python.Repr(lead.Expected), lead.Broken)
}

func (r *review) judgeStarter(_ *checks.Judge, verdict *checks.Verdict) {
	switch {
	case verdict.Passed:
		r.fault("starter.py", "Take the answer out, and leave a stub.", "The starter already passes.")
	case verdict.Mistake != nil:
		r.fault("starter.py", "Return a placeholder that no mistake returns.",
			"A student who has typed nothing is told of the mistake %q.", verdict.Mistake.ID)
	}
}

func (r *review) judgeMistake(mistake exercises.Mistake, verdict *checks.Verdict) {
	file := mistakeFile(mistake)
	switch {
	case verdict.Passed:
		r.fault(file, "Add a value or an edge to lesson.toml that it gets wrong, or delete it.",
			"This mistake passes the whole sweep.")
	case verdict.Mistake == nil || verdict.Partly:
		r.fault(file, "Make it finish, and return something other than None for some input.",
			"The checker does not recognise this mistake.")
	case verdict.Mistake.ID != mistake.ID:
		r.fault(file, "Sweep an input that tells them apart, or keep one with a message that is true of both.",
			"It behaves the same as %s, so its message is never shown.", mistakeFile(*verdict.Mistake))
	}
}

// checkUnrepaired reports a file that only ran because the checker mends pasted code.
func (r *review) checkUnrepaired(file string, repaired *python.Repaired) {
	if repaired != nil {
		r.fault(file, "Use straight quotes and plain spaces, and start at the left edge.",
			"It is not valid Python as written.")
	}
}

func describeProblem(problem *checks.Problem) string {
	text := problem.Title.String()
	if problem.Python != "" {
		text += " " + problem.Python
	}
	return text
}
