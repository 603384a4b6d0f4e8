package source

import (
	"fmt"

	"retrylab/exercises"
)

type quizTOML struct {
	Questions []struct {
		ID      string
		Prompt  string
		Options []struct {
			ID, Text, Reason string
			Correct          bool
		}
	}
}

func readQuiz(dir *folder) []exercises.Question {
	var file quizTOML
	dir.decode(quizFile, &file)
	var quiz []exercises.Question
	for i, written := range file.Questions {
		where := fmt.Sprintf("question %d", i+1)
		dir.require(quizFile, "the id of "+where, written.ID != "")
		question := exercises.Question{ID: written.ID,
			Prompt: dir.inline(quizFile, "the prompt of "+where, written.Prompt)}
		for j, option := range written.Options {
			where := fmt.Sprintf("option %d of %s", j+1, where)
			dir.require(quizFile, "the id of "+where, option.ID != "")
			question.Options = append(question.Options, exercises.Option{
				ID:      option.ID,
				Text:    dir.inline(quizFile, "the text of "+where, option.Text),
				Reason:  dir.inline(quizFile, "the reason of "+where, option.Reason),
				Correct: option.Correct,
			})
		}
		quiz = append(quiz, question)
	}
	return quiz
}
