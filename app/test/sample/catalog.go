package sample

import (
	"errors"
	"os"
	"path/filepath"
	"sync"

	"retrylab/app/build/toolchain"
	"retrylab/exercises"
	"retrylab/exercises/source"
	"retrylab/exercises/words"
)

// Catalog is the course in this checkout, as the browser gets it. It panics if the course is broken.
var Catalog = sync.OnceValue(func() *exercises.Catalog {
	root, rootErr := toolchain.Root()
	lessons, pages, loadErr := source.Load(os.DirFS(filepath.Join(root, "exercises")))
	if err := errors.Join(rootErr, loadErr); err != nil {
		panic(err)
	}
	return exercises.Decode(exercises.Encode(words.English(), lessons, pages))
})
