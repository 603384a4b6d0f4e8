package notices

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// npmParts lists the packages in web/ that are not only tools. Pyodide has a section of its own.
func npmParts(web string) (parts []part, pyodideVersion string, _ error) {
	var lock struct {
		Packages map[string]struct {
			Version, License string
			Dev              bool
		}
	}
	if err := readJSON(filepath.Join(web, "package-lock.json"), &lock); err != nil {
		return nil, "", err
	}
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		locked, name := lock.Packages[folder], strings.TrimPrefix(folder, "node_modules/")
		if folder == "" || locked.Dev || name == "pyodide" || strings.HasPrefix(name, "@types/") {
			continue
		}
		text, err := licenceIn(filepath.Join(web, folder))
		if err != nil {
			return nil, "", err
		}
		found := part{Name: name + " " + locked.Version, Text: text}
		if text == "" {
			if found.Copyright, found.SPDX = withoutLicenceFile[name], locked.License; found.Copyright == "" {
				return nil, "", fmt.Errorf("%s has no licence file: name its authors in withoutLicenceFile", name)
			}
		}
		parts = append(parts, found)
	}
	return parts, lock.Packages["node_modules/pyodide"].Version, nil
}

var goItself = part{Name: "Go's runtime and standard library", SPDX: "BSD-3-Clause", Copyright: "2009 The Go Authors"}

// goParts lists Go itself, and the modules in the browser's program and in the released one.
func goParts(root string) ([]part, error) {
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	var lines []string
	for _, query := range []struct{ system, arguments []string }{
		{nil, []string{"list", "-f", goItself.Name + "\t{{.Root}}", "runtime"}},
		{[]string{"GOOS=js", "GOARCH=wasm"}, []string{"list", "-deps", "-f", eachModule, "./app/cmd/browser"}},
		// Its embedded site does not exist yet, which -e allows.
		{nil, []string{"list", "-e", "-tags=release", "-deps", "-f", eachModule, "./app/cmd/retrylab"}},
	} {
		command := exec.Command("go", query.arguments...)
		command.Dir, command.Env, command.Stderr = root, append(os.Environ(), query.system...), os.Stderr
		output, err := command.Output()
		if err != nil {
			return nil, err
		}
		lines = slices.AppendSeq(lines, strings.Lines(string(output)))
	}
	slices.Sort(lines)
	var parts []part
	for _, line := range slices.Compact(lines) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		text, err := licenceIn(dir)
		if err != nil {
			return nil, err
		}
		switch {
		case text != "":
			parts = append(parts, part{Name: name, Text: text})
		case name == goItself.Name: // Some systems' packages move Go's licence elsewhere.
			parts = append(parts, goItself)
		default:
			return nil, fmt.Errorf("%s has no licence file", name)
		}
	}
	return parts, nil
}
