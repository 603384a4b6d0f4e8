package site

import (
	"crypto/sha256"
	"path"

	"github.com/evanw/esbuild/pkg/api"

	"retrylab/app/build/serve"
	"retrylab/app/ui/lab"
)

// workerBanner lets the loader tell the service worker's script from a top-up page. Never change it.
const workerBanner = "// Retry Lab"

// workerShell is Shell in web/src/service-worker/pages.ts.
type workerShell struct {
	Version string            `json:"version"`
	Files   []sharedFile      `json:"files"`
	Inlined map[string]string `json:"inlined"`
	Folders map[string]string `json:"folders"`
	Pages   []string          `json:"pages"`
	Types   map[string]string `json:"types"`
	GapMark string            `json:"gapMark"`
}

type sharedFile struct {
	URL    string `json:"url"`
	SHA256 []byte `json:"sha256"`
}

func serviceWorker(described release, s shared, editions []*edition) ([]byte, error) {
	shell := workerShell{
		Inlined: map[string]string{"loader": s.loaderURL, "style": s.styleURL},
		Folders: map[string]string{}, Pages: []string{manifestFile}, Types: map[string]string{}, GapMark: gapMark,
	}
	var sums []byte // The loader names every large file, and the pages are among those.
	for _, name := range s.files.Names() {
		sum := sha256.Sum256(s.files[name])
		shell.Files, sums = append(shell.Files, sharedFile{name, sum[:]}), append(sums, sum[:]...)
	}
	shell.Version = fingerprint(sums)
	for _, edition := range editions {
		shell.Folders[edition.tag] = lab.Folder(edition.tag)
	}
	for _, page := range editions[0].pages {
		shell.Pages = append(shell.Pages, page.ID+".html")
	}
	for _, name := range append(s.files.Names(), shell.Pages...) {
		shell.Types[path.Ext(name)] = serve.MediaType(name)
	}
	return bundleWith("src/service-worker/index.ts", map[string]any{"RELEASE": described, "SHELL": shell},
		func(options *api.BuildOptions) { options.Banner = map[string]string{"js": workerBanner} })
}
