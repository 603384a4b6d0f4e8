package export

import (
	"strconv"
	"strings"

	"retrylab/app/mentor/cohort"
)

// File is one file of a zip.
type File struct {
	Path string
	Data []byte
}

// Feedback is a page for each student who has been checked and whose identity is settled.
// Moodle gives each to the participant in its path, and skips the others.
func Feedback(class *cohort.Class) []File {
	var files []File
	taken := map[string]int{}
	for _, student := range class.Students {
		if student.Unsure || student.Report() == nil {
			continue
		}
		file := Page(class, student)
		if participant := student.Participant(); participant.ID != "" {
			file.Path = participant.Folder() + "/" + file.Path
		}
		key := strings.ToLower(file.Path)
		if taken[key]++; taken[key] > 1 {
			file.Path = strings.TrimSuffix(file.Path, ".html") + " (" + strconv.Itoa(taken[key]) + ").html"
		}
		files = append(files, file)
	}
	return files
}
