// Package lessoncheck is the command that authors run: it checks the lessons of
// a checkout in real Pyodide, and prints how to mend what is wrong.
package lessoncheck

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"retrylab/app/build/pyruntime"
	"retrylab/app/build/toolchain"
	"retrylab/checks/author"
	"retrylab/checks/python"
	"retrylab/exercises"
	"retrylab/exercises/source"
)

// Run checks the named lessons, or all of them, and writes a report to out.
// It returns an error if any has a fault.
func Run(out io.Writer, lessonIDs ...string) error {
	root, err := toolchain.Root()
	if err != nil {
		return err
	}
	lessons, err := choose(os.DirFS(filepath.Join(root, "exercises")), lessonIDs)
	if err != nil {
		return err
	}
	node, err := pyruntime.StartNode()
	if err != nil {
		return err
	}
	defer node.Close()
	return report(out, node, lessons)
}

func choose(course fs.FS, ids []string) ([]*exercises.Lesson, error) {
	lessons, pages, err := source.Load(course)
	if err == nil {
		err = fitSite(lessons, pages)
	}
	if err != nil {
		return nil, fmt.Errorf("mend these files in exercises/:\n%w", err)
	}
	if len(ids) == 0 {
		return lessons, nil
	}
	var known []string
	for _, lesson := range lessons {
		known = append(known, lesson.ID)
	}
	var chosen []*exercises.Lesson
	for _, id := range ids {
		place := slices.Index(known, id)
		if place < 0 {
			return nil, fmt.Errorf("there is no lesson %q; the lessons are %s", id, strings.Join(known, ", "))
		}
		chosen = append(chosen, lessons[place])
	}
	return chosen, nil
}

func report(out io.Writer, sandbox python.Sandbox, lessons []*exercises.Lesson) error {
	total := 0
	for _, lesson := range lessons {
		faults, err := author.Check(context.Background(), sandbox, lesson)
		if err != nil {
			return fmt.Errorf("checking %s: %w", lesson.ID, err)
		}
		total += len(faults)
		if _, err := io.WriteString(out, describe(lesson, faults)); err != nil {
			return err
		}
	}
	if total > 0 {
		return fmt.Errorf("faults to mend: %d", total)
	}
	return nil
}

func describe(lesson *exercises.Lesson, faults []author.Fault) string {
	if len(faults) == 0 {
		return fmt.Sprintf("ok    %s (%d known mistakes)\n", lesson.ID, len(lesson.Exercise.Mistakes))
	}
	text := fmt.Sprintf("FAIL  %s\n", lesson.ID)
	for _, fault := range faults {
		text += fmt.Sprintf("  exercises/%s: %s\n    %s\n", fault.File, strings.TrimSpace(fault.Problem), fault.Mend)
	}
	return text
}
