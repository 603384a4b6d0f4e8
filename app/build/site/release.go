package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/serve"
	"retrylab/app/build/toolchain"
	"retrylab/exercises/policy"
)

// downloadRetries spans about two minutes of a dead link.
const downloadRetries = 8

// release is Release in web/src/release/release.ts.
type release struct {
	Packed     map[string]packedFile `json:"packed"`
	MadePrefix string                `json:"madePrefix"`
	Waits      []int                 `json:"waits"`
	SingleFile bool                  `json:"singleFile"`
}

type packedFile struct {
	URL        string `json:"url"`
	PackedSize int    `json:"packedSize"`
	Size       int    `json:"size"`
}

// packRelease packs the large files, and describes them for the loader.
func packRelease(large map[string][]byte) (release, serve.Files, error) {
	described, files := release{Packed: map[string]packedFile{}}, serve.Files{}
	var python []byte
	for _, name := range slices.Sorted(maps.Keys(large)) {
		packed, err := pack(name, large[name])
		if err != nil {
			return release{}, nil, err
		}
		// Some hosts refuse endings that they do not know, and all know .bin.
		url := assetURL(strings.ReplaceAll(name, ".", "-"), packed, "bin")
		files[url] = packed
		described.Packed[name] = packedFile{URL: url, PackedSize: len(packed), Size: len(large[name])}
		if strings.HasPrefix(name, "python") {
			python = append(python, url...)
		}
	}
	described.MadePrefix = "made/" + fingerprint(python) + "/"
	for attempt := range downloadRetries {
		described.Waits = append(described.Waits, policy.Backoff(attempt))
	}
	return described, files, nil
}

func (r release) loader() ([]byte, error) {
	worker, err := toolchain.Bundle("src/loader/unpack-worker.ts")
	if err != nil {
		return nil, err
	}
	return bundleWith("src/loader/index.ts", map[string]any{"RELEASE": r, "UNPACK_WORKER": string(worker)})
}

// bundleWith bundles a script that declares these constants.
func bundleWith(entry string, constants map[string]any) ([]byte, error) {
	defined := map[string]string{}
	for name, value := range constants {
		text, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		defined[name] = string(text)
	}
	return toolchain.Bundle(entry, func(options *api.BuildOptions) { options.Define = defined })
}

// assetURL names a file by its content, so that no cache can serve a stale one.
func assetURL(name string, data []byte, ending string) string {
	return "assets/" + name + "." + fingerprint(data) + "." + ending
}

func fingerprint(data []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(data))
}
