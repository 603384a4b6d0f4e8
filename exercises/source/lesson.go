package source

import (
	"fmt"

	"retrylab/exercises"
)

const (
	lessonFile = "lesson.toml"
	proseFile  = "lesson.md"
	quizFile   = "quiz.toml"
	driverFile = "driver.py"
	scriptFile = "script.py"
)

// lessonFiles mark a folder as a lesson, so that one with a misnamed
// lesson.toml is reported and not passed over.
var lessonFiles = []string{lessonFile, proseFile, "solution.py"}

type lessonTOML struct {
	Number     int
	Title      string
	Minutes    int
	Goal       string
	Core       bool
	Practical  bool
	Figure     string
	Predict    string
	Takeaway   string
	Hints      []string
	Edges      [][]string
	Signature  []string
	Links      []exercises.Link
	Parameters []exercises.Parameter
	Cases      []exercises.Case
}

func readLesson(dir *folder) *exercises.Lesson {
	var meta lessonTOML
	if dir.decode(lessonFile, &meta) {
		meta.requireKeys(dir)
	}
	meta.translate(dir)
	return &exercises.Lesson{
		Summary: exercises.Summary{
			ID: dir.name, Number: meta.Number, Title: meta.Title, Minutes: meta.Minutes, Goal: meta.Goal,
			Core: meta.Core,
		},
		Explanation: dir.prose(proseFile, lessonHeading),
		Figure:      meta.Figure,
		Example: exercises.Example{
			Prompt:  dir.markdown(lessonFile, meta.Predict, lessonHeading),
			Program: dir.program("example.py"),
			Output:  dir.text("example.txt"),
		},
		Takeaway:  dir.markdown(lessonFile, meta.Takeaway, lessonHeading),
		Links:     meta.Links,
		Exercise:  readExercise(dir, &meta),
		Quiz:      readQuiz(dir),
		Practical: meta.Practical,
	}
}

// translate covers the plain texts. Markdown is translated as it is rendered.
func (meta *lessonTOML) translate(dir *folder) {
	meta.Title, meta.Goal = dir.say(lessonFile, meta.Title), dir.say(lessonFile, meta.Goal)
	for i, link := range meta.Links {
		meta.Links[i].Title = dir.say(lessonFile, link.Title)
	}
	for i, named := range meta.Cases {
		meta.Cases[i].Name = dir.say(lessonFile, named.Name)
	}
}

func (meta *lessonTOML) requireKeys(dir *folder) {
	require := func(key string, present bool) { dir.require(lessonFile, key, present) }
	require("number", meta.Number > 0)
	require("title", meta.Title != "")
	require("minutes", meta.Minutes > 0)
	require("goal", meta.Goal != "")
	require("predict", meta.Predict != "")
	require("takeaway", meta.Takeaway != "")
	require("[[parameters]]", len(meta.Parameters) > 0)
	for i, link := range meta.Links {
		require(fmt.Sprintf("the title or url of link %d", i+1), link.Title != "" && link.URL != "")
	}
	for i, parameter := range meta.Parameters {
		require(fmt.Sprintf("the name or values of parameter %d", i+1),
			parameter.Name != "" && len(parameter.Values) > 0)
	}
	for i, named := range meta.Cases {
		require(fmt.Sprintf("the id or name of case %d", i+1), named.ID != "" && named.Name != "")
		meta.requireInputs(dir, fmt.Sprintf("case %q", named.ID), named.Inputs)
	}
	for i, edge := range meta.Edges {
		meta.requireInputs(dir, fmt.Sprintf("edge %d", i+1), edge)
	}
	if dir.has(driverFile) != (len(meta.Signature) > 0) {
		dir.fault(lessonFile, "signature and %s go together; add the missing one or remove the other", driverFile)
	}
}

func (meta *lessonTOML) requireInputs(dir *folder, owner string, inputs []string) {
	if len(inputs) != len(meta.Parameters) {
		dir.fault(lessonFile, "%s has %d inputs; give it %d, one for each parameter",
			owner, len(inputs), len(meta.Parameters))
	}
}

func readExercise(dir *folder, meta *lessonTOML) exercises.Exercise {
	exercise := exercises.Exercise{
		Task:       dir.prose("task.md", lessonHeading),
		Parameters: meta.Parameters,
		Starter:    dir.program("starter.py"),
		Solution:   dir.program("solution.py"),
		Cases:      meta.Cases,
		Edges:      meta.Edges,
		Mistakes:   readMistakes(dir),
		Signature:  meta.Signature,
	}
	for _, hint := range meta.Hints {
		exercise.Hints = append(exercise.Hints, dir.markdown(lessonFile, hint, lessonHeading))
	}
	if dir.has(driverFile) {
		exercise.Driver = dir.text(driverFile)
	}
	if dir.has(scriptFile) {
		exercise.Script = dir.sayComments(scriptFile, dir.text(scriptFile))
	}
	return exercise
}
