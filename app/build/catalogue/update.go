package catalogue

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retrylab/exercises/words"
)

// Update brings every translation's files into line with the English: it adds what is
// missing, marks what is stale and drops what is unused. Its error lists what is left to mend.
func Update(root string) error {
	editions, err := readEditions(foldersOf(root))
	if err != nil {
		return err
	}
	faults, err := Faults(os.DirFS(root), words.Entries())
	if err != nil {
		return err
	}
	for _, edition := range editions[1:] {
		if err := edition.translation.write(filepath.Join(root, "exercises")); err != nil {
			return err
		}
		faults = append(faults, edition.translation.faults...)
	}
	if len(faults) > 0 {
		return errors.New("the words need mending:\n" + strings.Join(faults, "\n"))
	}
	return nil
}

func (t *translation) write(dir string) error {
	header := fmt.Sprintf("msgid \"\"\nmsgstr \"\"\n\"Language: %s\\n\"\n"+
		"\"Content-Type: text/plain; charset=UTF-8\\n\"\n\"Plural-Forms: %s\\n\"\n", t.locale, pluralHeader(t.forms))
	for folder, entries := range t.wanted {
		parts := []string{header}
		for _, entry := range entries {
			parts = append(parts, entry.String())
		}
		if err := os.WriteFile(filepath.Join(dir, t.file(folder)), []byte(strings.Join(parts, "\n")), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// pluralHeader writes the table of plural forms as the C expression that translators' tools read.
func pluralHeader(forms []byte) string {
	return fmt.Sprintf("nplurals=%d; plural=n<100 ? (%s) : (%s);",
		slices.Max(forms)+1, ranges("n", forms[:100]), ranges("n%100", forms[100:]))
}

func ranges(count string, forms []byte) string {
	var expression strings.Builder
	for i := 1; i < len(forms); i++ {
		if forms[i] != forms[i-1] {
			fmt.Fprintf(&expression, "%s<%d ? %d : ", count, i, forms[i-1])
		}
	}
	return fmt.Sprint(expression.String(), forms[len(forms)-1])
}
