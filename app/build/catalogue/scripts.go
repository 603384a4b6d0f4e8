package catalogue

import (
	"io/fs"
	"path"
	"slices"
)

// SaidByScripts lists the ids of the messages that the checkout's TypeScript says.
func SaidByScripts(checkout fs.FS) (ids []string, _ error) {
	err := fs.WalkDir(checkout, "web/src", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".ts" {
			return err
		}
		source, err := fs.ReadFile(checkout, name)
		for _, match := range scriptUse.FindAllSubmatch(source, -1) {
			ids = append(ids, string(match[1]))
		}
		return err
	})
	slices.Sort(ids)
	return slices.Compact(ids), err
}
