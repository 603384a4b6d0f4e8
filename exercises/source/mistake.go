package source

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"retrylab/exercises"
)

const mistakesFolder = "mistakes"

func readMistakes(dir *folder) []exercises.Mistake {
	entries, err := fs.ReadDir(dir.fsys, path.Join(dir.name, mistakesFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		dir.fault(mistakesFolder, "%v", err)
	}
	var mistakes []exercises.Mistake
	for _, entry := range entries {
		if id, isPython := strings.CutSuffix(entry.Name(), ".py"); isPython {
			mistakes = append(mistakes, readMistake(dir, id))
		}
	}
	return mistakes
}

// readMistake splits a file into its header of "# key: text" comments, where
// an indented comment continues the one above, and the program below.
func readMistake(dir *folder, id string) exercises.Mistake {
	file := path.Join(mistakesFolder, id+".py")
	mistake := exercises.Mistake{ID: id}
	fields := map[string]*string{"title": &mistake.Title, "message": &mistake.Message, "nudge": &mistake.Nudge}
	var field *string
	rest := dir.text(file)
	for strings.HasPrefix(rest, "#") {
		var line string
		line, rest, _ = strings.Cut(rest[1:], "\n")
		if field != nil && strings.HasPrefix(line, "  ") {
			*field += " " + strings.TrimSpace(line)
			continue
		}
		key, text, _ := strings.Cut(strings.TrimSpace(line), ":")
		if field = fields[key]; field == nil {
			dir.fault(file, "unknown header %q; use title, message or nudge, and indent a line that continues one", key)
			continue
		}
		*field = strings.TrimSpace(text)
	}
	mistake.Source = strings.TrimLeft(rest, "\n")
	dir.require(file, `the "# title:" header`, mistake.Title != "")
	dir.require(file, `the "# message:" header`, mistake.Message != "")
	dir.require(file, `the "# nudge:" header`, mistake.Nudge != "")
	dir.require(file, "the program", mistake.Source != "")
	for _, text := range []*string{&mistake.Title, &mistake.Message, &mistake.Nudge} {
		*text = dir.say(file, *text)
	}
	return mistake
}
