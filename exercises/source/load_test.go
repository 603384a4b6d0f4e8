package source_test

import (
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"retrylab/exercises"
	"retrylab/exercises/source"
)

// sample is a course of one small lesson and one page.
func sample() fstest.MapFS {
	course := fstest.MapFS{}
	for name, text := range map[string]string{
		"twice/lesson.toml": `number = 1
title = "Twice"
minutes = 5
goal = "Double it."
predict = "Guess."
takeaway = "It **grows**."
hints = ["Multiply."]
edges = [['9']]
parameters = [{ name = "n", values = ['0', '1'] }]
cases = [{ id = "one", name = "One", inputs = ['1'] }]
`,
		"twice/quiz.toml": "[[questions]]\nid = 'q'\nprompt = 'Is `1 < 2`?'\n" +
			"options = [{ id = 'yes', text = 'Yes', reason = 'It is.', correct = true }]\n",
		"twice/lesson.md":   "### Why\n\n<figure>kept</figure>\n\n```\n<b> if\n```\n",
		"twice/task.md":     "Write it.\n",
		"twice/example.py":  "print(\"<b>\")  # tag\n",
		"twice/example.txt": "<b>\n",
		"twice/starter.py":  "def solve(n):\n    return 0\n",
		"twice/solution.py": "def solve(n):\n    return n * 2\n",
		"twice/mistakes/add.py": "# title: Adds\n# message: It adds:\n#   too little.\n# nudge: Try 1.\n" +
			"\n# kept\nsolve = abs\n",
		"pages/help/page.toml": "title = 'Help'\ndescription = 'Some help.'\n",
		"pages/help/page.md":   "## Powers {#power}\n\n.include cube.py\n",
		"pages/help/cube.py":   "x < y\n",
		"policy/twice.go":      "package policy\n",
	} {
		course[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return course
}

func mustLoad(t *testing.T, course fs.FS) ([]*exercises.Lesson, []*exercises.Page) {
	t.Helper()
	lessons, pages, err := source.Load(course)
	if err != nil || len(lessons) == 0 {
		t.Fatalf("%d lessons, %v", len(lessons), err)
	}
	return lessons, pages
}

func TestTheCourseIsNumberedWithoutGaps(t *testing.T) {
	lessons, _ := mustLoad(t, os.DirFS(".."))
	for i, lesson := range lessons {
		if lesson.Number != i+1 {
			t.Errorf("%s is number %d, at place %d", lesson.ID, lesson.Number, i+1)
		}
	}
}

func TestLoadRendersEachPart(t *testing.T) {
	lessons, pages := mustLoad(t, sample())
	lesson := lessons[0]
	for _, test := range []struct{ got, want any }{
		{lesson.Summary, exercises.Summary{ID: "twice", Number: 1, Title: "Twice", Minutes: 5, Goal: "Double it."}},
		{string(lesson.Explanation), "<h3>Why</h3>\n<figure>kept</figure>\n" +
			`<pre class="code" translate="no"><code>&lt;b&gt; if</code></pre>`},
		{string(lesson.Takeaway), "<p>It <strong>grows</strong>.</p>"},
		{string(lesson.Quiz[0].Prompt), `Is <code translate="no">1 &lt; 2</code>?`},
		{string(lesson.Example.Program.HTML), `<pre class="code" translate="no"><code>` +
			`<span class="tok-builtin">print</span>(` +
			`<span class="tok-string">&#34;&lt;b&gt;&#34;</span>)  ` +
			`<span class="tok-comment"># <bdi>tag</bdi></span></code></pre>`},
		{lesson.Exercise.Mistakes, []exercises.Mistake{
			{ID: "add", Title: "Adds", Message: "It adds: too little.",
				Nudge: "Try 1.", Source: "# kept\nsolve = abs\n"},
		}},
		{pages, []*exercises.Page{{ID: "help", Title: "Help", Description: "Some help.",
			Body: `<h2 id="power">Powers</h2>` + "\n" +
				`<pre class="code" translate="no"><code>x &lt; y</code></pre>`}}},
	} {
		if !reflect.DeepEqual(test.got, test.want) {
			t.Errorf("got  %+v\nwant %+v", test.got, test.want)
		}
	}
}

func TestWindowsLineEndingsChangeNothing(t *testing.T) {
	course := sample()
	for _, file := range course {
		file.Data = []byte(strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
	}
	got, _ := mustLoad(t, course)
	if want, _ := mustLoad(t, sample()); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got[0], want[0])
	}
}

func TestAFaultNamesItsFile(t *testing.T) {
	for _, test := range []struct{ file, old, new, want string }{
		{"twice/lesson.toml", "minutes", "minuets", `unknown key "minuets"`},
		{"twice/lesson.toml", "values", "valeus", `unknown key "parameters.valeus"`},
		{"twice/lesson.toml", `title = "Twice"`, "", "title is missing"},
		{"twice/lesson.toml", "= 5", "= five", "line 3"},
		{"twice/lesson.toml", "['0', '1']", "[0, 1]", "incompatible types"},
		{"twice/lesson.toml", "['9']", "['9', '8']", "edge 1 has 2 inputs; give it 1"},
		{"twice/lesson.toml", "inputs = ['1']", "inputs = []", `case "one" has 0 inputs`},
		{"twice/lesson.toml", "hints", "signature", "signature and driver.py go together"},
		{"twice/quiz.toml", "'It is.'", "''", "the reason of option 1 of question 1 is missing"},
		{"twice/quiz.toml", "'Yes'", "'- Yes'", "must be one plain paragraph"},
		{"twice/lesson.md", "### Why", "## Why", `"Why" is too high for its page; start it with ###`},
		{"twice/task.md", "Write it.\n", "", "the file is empty"},
		{"twice/mistakes/add.py", "nudge", "hint", `unknown header "hint"`},
		{"twice/mistakes/add.py", "# title: Adds\n", "", `"# title:" header is missing`},
		{"pages/help/page.toml", "Some help.", "", "description is missing"},
		{"pages/help/page.md", "##", "#", "start it with ##"},
	} {
		course := sample()
		course[test.file].Data = []byte(strings.Replace(string(course[test.file].Data), test.old, test.new, 1))
		wantFaults(t, course, test.file+": ", test.want)
	}
}

func TestEveryMissingFileIsListedAtOnce(t *testing.T) {
	course := sample()
	delete(course, "twice/lesson.toml")
	delete(course, "twice/starter.py")
	delete(course, "pages/help/cube.py")
	wantFaults(t, course, "twice/lesson.toml: the file is missing", "twice/starter.py: the file is missing",
		"pages/help/cube.py: the file is missing")
}

func TestACopiedLessonNeedsItsOwnNumber(t *testing.T) {
	course := sample()
	for name, file := range sample() {
		course[strings.Replace(name, "twice/", "twin/", 1)] = file
	}
	wantFaults(t, course, "twin/lesson.toml: number 1 belongs to twice")
}

func wantFaults(t *testing.T, course fs.FS, parts ...string) {
	t.Helper()
	_, _, err := source.Load(course)
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want %q in: %v", part, err)
		}
	}
}
