package bridge

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// File is a file that the user chose. Read waits, so call it from a goroutine.
type File struct {
	Name string
	Size int
	Read func() ([]byte, error)
}

// Files wraps a FileList, or an array of files. Nothing is read yet.
func Files(list app.Value) []File {
	files := make([]File, list.Length())
	for i := range files {
		file := list.Index(i)
		files[i] = File{file.Get("name").String(), file.Get("size").Int(), func() ([]byte, error) {
			buffer, err := Await(file.Call("arrayBuffer"))
			if err != nil {
				return nil, err
			}
			return Bytes(app.Window().Get("Uint8Array").New(buffer)), nil
		}}
	}
	return files
}
