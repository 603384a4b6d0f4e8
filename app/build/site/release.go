package site

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/pyruntime"
	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
	"retrylab/app/ui/lab"
	"retrylab/exercises/policy"
)

// The two large files that each language has.
const (
	courseFile = "course.data"
	pagesFile  = "pages.json"
)

// downloadRetries spans about two minutes of a dead link.
const downloadRetries = 8

// PieceSize is how much of a packed file one request brings, and so about what a break can cost.
const PieceSize = 128 << 10

// appFiles start the Go program, and so the editor. They come before Python.
var appFiles = []string{courseFile, "page.js", "app.wasm"}

// release is Release in web/src/release/release.ts.
type release struct {
	Files      []packedFile `json:"files"`
	PieceSize  int          `json:"pieceSize"`
	MadePrefix string       `json:"madePrefix"`
	Waits      []int        `json:"waits"`
	SingleFile bool         `json:"singleFile"`
}

type packedFile struct {
	Name       string `json:"name"`
	Key        string `json:"key"`
	PackedSize int    `json:"packedSize"`
	Size       int    `json:"size"`
	Stage      string `json:"stage"`
	Language   string `json:"language,omitempty"`

	packed []byte
}

// packRelease packs the large files, and describes them for the loader.
func packRelease(large map[string][]byte) (release, error) {
	all, err := packAll(large)
	if err != nil {
		return release{}, err
	}
	described := release{PieceSize: PieceSize}
	var python []byte
	for _, name := range inOrderOfNeed(slices.Sorted(maps.Keys(large))) {
		packed := all[name]
		folder, base := path.Split(name)
		file := packedFile{
			Name: base, Key: assetKey(flatName(name), packed), PackedSize: len(packed), Size: len(large[name]),
			Stage: stageOf(base), packed: packed,
		}
		if base == courseFile || base == pagesFile {
			file.Language = cmp.Or(strings.TrimSuffix(folder, "/"), lab.RootLanguage)
		}
		if strings.HasPrefix(name, "python") {
			python = append(python, file.Key...)
		}
		described.Files = append(described.Files, file)
	}
	described.MadePrefix = "made/" + fingerprint(python) + "/"
	for attempt := range downloadRetries {
		described.Waits = append(described.Waits, policy.Backoff(attempt))
	}
	return described, nil
}

// inOrderOfNeed puts the rest of Python after the small files that other pages need.
func inOrderOfNeed(names []string) []string {
	const others = ""
	order := slices.Concat(appFiles, pyruntime.First, []string{others}, pyruntime.Later)
	place := func(name string) int {
		if listed := slices.Index(order, path.Base(name)); listed >= 0 {
			return listed
		}
		return slices.Index(order, others)
	}
	slices.SortStableFunc(names, func(a, b string) int { return place(a) - place(b) })
	return names
}

func stageOf(name string) string {
	switch {
	case slices.Contains(appFiles, name):
		return "app"
	case slices.Contains(pyruntime.First, name):
		return "python"
	}
	return "later"
}

// pieces cuts the packed files up, so that a download can go on from a host that allows no ranges.
func (r release) pieces() serve.Files {
	files := serve.Files{}
	for _, file := range r.Files {
		for i, piece := range slices.Collect(slices.Chunk(file.packed, PieceSize)) {
			// Some hosts refuse endings that they do not know, and all know .bin.
			files[fmt.Sprintf("%s.%d.bin", file.Key, i)] = piece
		}
	}
	return files
}

func (r release) loader() ([]byte, error) {
	worker, err := toolchain.Bundle("src/loader/unpack-worker.ts")
	if err != nil {
		return nil, err
	}
	return bundleWith("src/loader/index.ts",
		map[string]any{"RELEASE": r, "UNPACK_WORKER": string(worker), "WORKER_BANNER": workerBanner})
}

// bundleWith bundles a script that declares these constants.
func bundleWith(entry string, constants map[string]any, adjust ...func(*api.BuildOptions)) ([]byte, error) {
	defined := map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		defined[name] = string(text)
	}
	return toolchain.Bundle(entry, append(adjust, func(options *api.BuildOptions) { options.Define = defined })...)
}

// assetKey starts the address of a file that is named by its content, so that no cache can serve a stale one.
func assetKey(name string, data []byte) string {
	return "assets/" + name + "." + fingerprint(data)
}

func fingerprint(data []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(data))
}
