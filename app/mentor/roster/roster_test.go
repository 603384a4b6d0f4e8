package roster

import (
	"fmt"
	"strings"
	"testing"
)

const worksheet = `Identifier,"Full name","ID number",Status,Grade,"Maximum Grade","Grade can be changed",` +
	`"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ada Obi",007,"Submitted for grading",,20.00,Yes,"Friday, 1 January 2027, 11:05 AM",-,
"Participant 12","Zoë Eze",008,"No submission",7.50,20.00,Yes,-,"Friday, 1 January 2027, 1:05 PM","Good, but short"
`

func describe(list *List) string {
	if !list.Sure {
		return "asks"
	}
	var said []string
	for _, entry := range list.Entries() {
		said = append(said, entry.Participant+"/"+entry.Name+"/"+entry.Number)
	}
	if list.IsWorksheet() {
		heading := func(column int) string { return list.Cell(list.Layout.Heading, column) }
		maximum := list.Maximum(list.Entries()[0].Row)
		said = append(said, fmt.Sprint(heading(list.Layout.Grade), " ", maximum, " ", heading(list.Layout.Comments)))
	}
	return strings.TrimSpace(strings.Join(said, "; "))
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	const whole = "11/Ada Obi/007; 12/Zoë Eze/008; Grade 20 Feedback comments"
	for name, test := range map[string]struct{ text, want string }{
		"as Moodle writes it": {"\uFEFF" + worksheet, whole},
		"under a title":       {"ENG 201\r\n,,,\r\n" + worksheet + ",,,\r\nTotal,2\r\n", whole},
		"from an old Mac":     {strings.ReplaceAll(worksheet, "\n", "\r"), whole},
		"in French, from Excel": {
			"sep=;\nIdentifiant;Nom complet;Statut;Note;Note maximale;Modifiable;Travail;Note modifiée;Commentaires\n" +
				"Participant11;Ada Obi;Remis;;12,5;Oui;vendredi 1 janvier 2027, 11:05;-;\n" +
				"Participant12;Zoë Eze;Remis;7,5;12,5;Oui;-;-;\n",
			"11/Ada Obi/; 12/Zoë Eze/; Note 12.5 Commentaires",
		},
		"in Arabic, with online text and no comments": {
			"أ,ب,ج,د,ه,و,ز,ح,ط\nمشارك 11,هدى,مسلم,,100.00,نعم,-,نص,-\nمشارك 12,عمر,مسلم,,100.00,نعم,-,,-\n",
			"11/هدى/; 12/عمر/; د 100",
		},
		"blind, with a scale": {
			"Identifier,Status,Grade,Scale,Can,Sent,Graded,Comments\n" +
				"Participant 11,Sent,Pass,\"Fail\nPass\",Yes,-,-,\n",
			"11/Participant 11/; Grade -1 Comments",
		},
		"with due dates before the grade": {
			strings.NewReplacer("Status,", "Status,Due,", `ing",`, `ing",-,`, `ion",`, `ion",9:00,`).Replace(worksheet),
			whole,
		},
		"a note under the headings": {strings.Replace(worksheet, "\n", "\n-,-,-,-,%\n", 1), whole},
		"a maximum that was edited": {strings.Replace(worksheet, "20.00", "n/a", 1), "asks"},
		"its columns moved":         {"Full name,Identifier,Grade\nAda Obi,Participant 11,\n", "asks"},
		"a form's answers": {
			"Reg No,Name,Group,Sent\nENG1,Ada,A,9:05\nENG2,Bo,B,9:07\n", "/Ada/ENG1; /Bo/ENG2",
		},
		"numbers that Excel changed":        {"Name,ID\nAda,2.02701E+11\nBo,71.0\n-,-\n", "/Ada/; /Bo/71"},
		"a column added after the comments": {strings.Replace(worksheet, "comments\"", "comments\",Mine", 1), "asks"},
		"numbers that look like Moodle's": {
			"Reg No.,Name,Test,Year\nENG1,Ada,,2\nENG2,Bo,,2\n", "/Ada/ENG1; /Bo/ENG2",
		},
		"two columns of names":  {"NOM\tPrénom\tMatricule\nObi\tAda\t7\n", "/Ada Obi/7"},
		"namesakes":             {"Name\nAda Obi\nAda Obi\n", "/Ada Obi/; /Ada Obi/"},
		"unknown headings":      {"Aluno,Curso\nAda,Civil\n", "asks"},
		"no headings":           {"Ada Obi\nZoë Eze\n", "asks"},
		"two kinds of number":   {"Name,ID,Student number\nAda,1,2\n", "asks"},
		"a comma inside a name": {"Name,ID\nObi, Ada,7\nBo,8\nChi,9\n", "asks"},
	} {
		list, err := Read("list.csv", test.text)
		if err != nil || describe(list) != test.want {
			t.Errorf("%s: got %q, %v", name, describe(list), err)
		}
	}
}

func TestNumbersThatASpreadsheetRoundedAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"Name,ID\nAda,7\nBo,2.02701E+11\n":  "2.02701E+11",
		"Name;ID\nAda;2,02701e+11\n":        "2,02701e+11",
		"Name,ID,Fee\nAda,ENGE+1,1.2E+06\n": "",
	} {
		list, err := Read("list.csv", text)
		if err != nil || list.Loss().Args["example"].Text != want {
			t.Errorf("%q: got %q, %v", text, list.Loss(), err)
		}
	}
}

func TestAListThatIsEmptyOrPastItsLimitsIsRefused(t *testing.T) {
	for _, text := range []string{
		"", " \n,\n", "Name,ID\n", strings.Repeat("a\n", MaxRows+1), strings.Repeat("a,", maxColumns),
	} {
		if _, err := Read("list.csv", text); err == nil {
			t.Errorf("%.20q was taken", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(worksheet)
	f.Add("Name;ID\n\"Obi\nAda\";7")
	f.Fuzz(func(t *testing.T, text string) {
		list, err := Read("list.csv", text)
		if err != nil {
			return
		}
		keys := map[string]bool{}
		for _, entry := range list.Entries() {
			if keys[entry.Key] {
				t.Errorf("two students have the key %q", entry.Key)
			}
			keys[entry.Key] = true
		}
	})
}
