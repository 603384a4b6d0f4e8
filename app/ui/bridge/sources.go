package bridge

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Source is a file that someone chose, or one inside a folder or a zip. Reading waits, so do it in a goroutine.
type Source struct {
	Path   string
	Size   int
	handle app.Value
}

func sourcesOf(list app.Value, err error) ([]Source, error) {
	if err != nil {
		return nil, err
	}
	sources := make([]Source, list.Length())
	for i := range sources {
		handle := list.Index(i)
		sources[i] = Source{handle.Get("path").String(), handle.Get("size").Int(), handle}
	}
	return sources, nil
}

// ChosenSources takes the files out of a file input, so that the same ones can be chosen again.
func ChosenSources(input app.Value) []Source {
	sources, _ := sourcesOf(Bridge().Get("files").Call("chosen", input.Get("files")), nil)
	input.Set("value", "")
	return sources
}

// DroppedSources must be called during the drop event. Its result waits for up to limit files from folders.
func DroppedSources(event app.Event, limit int) func() ([]Source, error) {
	promise := Bridge().Get("files").Call("dropped", event.Get("dataTransfer"), limit)
	return func() ([]Source, error) { return sourcesOf(Await(promise)) }
}

// Read gives the first bytes, up to limit.
func (s Source) Read(limit int) ([]byte, error) {
	array, err := Await(s.handle.Call("read", limit))
	if err != nil {
		return nil, err
	}
	return Bytes(array), nil
}

// Text decodes the file. A byte order mark overrides the encoding.
func (s Source) Text(encoding string) (string, error) {
	text, err := Await(s.handle.Call("text", encoding))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// Unzip lists up to limit entries of a zip.
func (s Source) Unzip(limit int) ([]Source, error) {
	return sourcesOf(Await(s.handle.Call("unzip", limit)))
}

// Zip packs files, which are given by path.
func Zip(files map[string][]byte) []byte {
	contents := app.Window().Get("Object").New()
	for path, data := range files {
		array := app.Window().Get("Uint8Array").New(len(data))
		app.CopyBytesToJS(array, data)
		contents.Set(path, array)
	}
	return Bytes(Bridge().Get("files").Call("zip", contents))
}
