package site

import (
	"crypto/sha256"
	"maps"
	"path"

	"retrylab/app/build/serve"
	"retrylab/app/ui/offline"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
)

// SingleFile is the whole lab as one page.
const SingleFile = offline.SingleFile

// Assemble makes a release: the pages, their assets, the service worker and the single file.
func (p *Parts) Assemble() (serve.Files, error) {
	catalog := exercises.Decode(p.Large["course.data"])
	described, packed, err := packRelease(p.Large)
	if err != nil {
		return nil, err
	}
	files, version, err := p.smallFiles(catalog, described)
	if err != nil {
		return nil, err
	}
	worker, err := serviceWorker(described, version, files)
	if err != nil {
		return nil, err
	}
	files["service-worker.js"] = worker
	maps.Copy(files, packed)
	files[SingleFile], err = p.singleFile(catalog, described, packed)
	return files, err
}

// smallFiles makes what the service worker keeps, and the version that its pages name.
func (p *Parts) smallFiles(catalog *exercises.Catalog, described release) (serve.Files, string, error) {
	loader, err := described.loader()
	if err != nil {
		return nil, "", err
	}
	manifest, err := webManifest()
	if err != nil {
		return nil, "", err
	}
	page := document{LoaderURL: assetURL("loader", loader, "js"), StyleURL: assetURL("style", p.Style, "css")}
	files := serve.Files{page.LoaderURL: loader, page.StyleURL: p.Style, "manifest.json": manifest}
	if page.Sentences, err = sentencesOf(&catalog.Language, p.said); err != nil {
		return nil, "", err
	}
	for name, data := range p.Icons {
		files["icons/"+name] = data
	}
	// The loader names the app and the course, from which the pages follow.
	all := []byte(documentSource)
	for _, name := range files.Names() {
		all = append(all, files[name]...)
	}
	page.Version = fingerprint(all)
	for _, about := range shell.Pages(catalog) {
		page.Title, page.Description = about.Title, about.Description
		if page.Body, err = sitePage(shell.Prerender(catalog, about.ID)); err != nil {
			return nil, "", err
		}
		if files[about.ID+".html"], err = page.render(); err != nil {
			return nil, "", err
		}
	}
	return files, page.Version, nil
}

// shellFile is ShellFile in web/src/service-worker/pages.ts.
type shellFile struct {
	URL    string `json:"url"`
	Type   string `json:"type"`
	SHA256 []byte `json:"sha256,omitempty"`
}

func serviceWorker(described release, version string, small serve.Files) ([]byte, error) {
	var list []shellFile
	for _, name := range small.Names() {
		file := shellFile{URL: name, Type: serve.MediaType(name)}
		if path.Ext(name) != ".html" {
			sum := sha256.Sum256(small[name])
			file.SHA256 = sum[:]
		}
		list = append(list, file)
	}
	return bundleWith("src/service-worker/index.ts", map[string]any{
		"RELEASE": described,
		"SHELL":   map[string]any{"version": version, "files": list},
	})
}
