package match

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestGroup(t *testing.T) {
	list := []Entry{
		{Identity{"1", "Zoë Okafor", "007"}, "zoe"}, {Identity{"2", "Ada Obi", "8"}, "ada"},
		{Identity{"3", "Ada Obi", "9"}, "ada2"}, {Identity{"4", "أحمد علي", ""}, "ahmad"},
	}
	file := func(participant, name, number string, history ...string) File {
		return File{Identity: Identity{participant, name, number}, History: history}
	}
	decided := func(name string, decision Decision) File {
		return File{Identity: Identity{Name: name}, Decision: decision}
	}
	for name, test := range map[string]struct {
		list  []Entry
		files []File
		want  string
	}{
		"by Moodle's id": {list, []File{file("2", "Participant", ""), file("2", "", "5")}, "[0 1] ada"},
		"by a name, however typed": {
			list, []File{file("", "OKAFOR, Zoe\u0308", ""), file("", "احمد على", "")}, "[0] zoe; [1] ahmad",
		},
		"by a number, and half a name": {
			list, []File{file("", "Zoe", "٧"), file("", "Ada Obi", "9")}, "[0] zoe; [1] ada2",
		},
		"a classmate's number":    {list, []File{file("", "Zoe Okafor", "8")}, "[0] asks [0 1]"},
		"namesakes on the list":   {list, []File{file("", "Ada Obi", "")}, "[0] asks [1 2]"},
		"half a name":             {list, []File{file("", "Zoe", "")}, "[0] asks [0]"},
		"another assignment's id": {list, []File{file("99", "Zoë Okafor", "")}, "[0] asks [0]"},
		"two claims": {
			list, []File{file("", "Zoe Okafor", ""), file("", "Zoe Okafor", "")}, "[0] asks [0]; [1] asks [0]",
		},
		"a weaker claim": {
			list, []File{file("", "Zoe Okafor", ""), file("1", "Zoe Okafor", "")}, "[0] asks [0]; [1] zoe",
		},
		"the mentor's word": {
			list, []File{file("1", "", ""), decided("Z", Decision{Entry: "zoe"})}, "[0 1] zoe",
		},
		"not on the list": {list, []File{decided("Zoe Okafor", Decision{Apart: true})}, "[0]"},
		"a later version": {nil, []File{file("", "Bo", "", "a"), file("", "bo", "", "a", "b")}, "[0 1]"},
		"a renamed copy":  {nil, []File{file("", "Bo", "", "a"), file("", "Chi", "", "a")}, "[0]; [1]"},
		"one name": {
			nil, []File{file("", "Bo", "", "a"), file("", "Bo", "", "b")}, "[0]; [1] asks []",
		},
		"one name, two numbers": {nil, []File{file("", "Bo", "1", "a"), file("", "Bo", "2", "a")}, "[0]; [1]"},
		"blind marking": {
			nil, []File{file("1", "Participant", "", "a"), file("2", "Participant", "", "a")}, "[0]; [1]",
		},
		"no names": {nil, []File{file("", "", "", "a"), file("", "", "", "a")}, "[0]; [1]"},
		"said to be one": {
			nil, []File{file("", "Bo", ""), decided("Bo", Decision{With: "0"})}, "[0 1]",
		},
		"said to be two": {
			nil, []File{file("", "Bo", ""), decided("Bo", Decision{Apart: true})}, "[0]; [1]",
		},
	} {
		for i := range test.files {
			test.files[i].ID = strconv.Itoa(i)
		}
		var got []string
		for _, student := range Group(test.files, test.list) {
			said := fmt.Sprint(student.Files)
			if student.Entry != Nobody {
				said += " " + test.list[student.Entry].Key
			}
			if student.Unsure {
				said += fmt.Sprint(" asks ", student.Suggested)
			}
			got = append(got, said)
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
