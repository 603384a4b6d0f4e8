package intake

import "strings"

// Participant is a student as Moodle names them in a path. The ID holds for one assignment only.
type Participant struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

const submission = "assignsubmission"

// ParticipantOf reads any of Moodle's layouts. The outermost name wins, since a student chooses the inner ones.
func ParticipantOf(path string) Participant {
	for name := range strings.SplitSeq(path, "/") {
		parts := strings.Split(name, "_")
		if len(parts) >= 4 && parts[2] == submission && parts[1] != "" && strings.Trim(parts[1], "0123456789") == "" {
			return Participant{ID: parts[1], Name: parts[0]}
		}
	}
	return Participant{}
}

// Folder is where Moodle looks for this participant's feedback files.
func (p Participant) Folder() string {
	return FileName(p.Name) + "_" + p.ID + "_" + submission + "_file"
}
