package site

import (
	"maps"

	"retrylab/app/build/serve"
	"retrylab/app/ui/lab"
	"retrylab/exercises/words"
)

// SingleFile is the whole lab as one page.
const SingleFile = lab.SingleFile

// Assemble makes a release: the pages in each language, their assets, the service worker and the single file.
func (p *Parts) Assemble() (serve.Files, error) {
	defer words.Use(words.Current())
	opening, err := openingScript()
	if err != nil {
		return nil, err
	}
	editions, large, err := p.editions(opening)
	if err != nil {
		return nil, err
	}
	described, err := packRelease(large)
	if err != nil {
		return nil, err
	}
	loader, err := described.loader()
	if err != nil {
		return nil, err
	}
	shared := p.sharedFiles(loader)
	files := described.pieces()
	maps.Copy(files, shared.files)
	for _, edition := range editions {
		served, err := edition.served(shared)
		if err != nil {
			return nil, err
		}
		maps.Copy(files, served)
	}
	if files["service-worker.js"], err = serviceWorker(described, shared, editions); err != nil {
		return nil, err
	}
	files[SingleFile], err = p.singleFile(editions, described)
	return files, err
}

// editions prerenders each language, and adds its pages, as a device stores them, to the large files.
func (p *Parts) editions(opening string) (editions []*edition, large map[string][]byte, _ error) {
	large = maps.Clone(p.Large)
	for _, tag := range p.languages {
		edition, err := p.edition(tag, opening)
		if err != nil {
			return nil, nil, err
		}
		if large[lab.Folder(tag)+pagesFile], err = edition.stored(); err != nil {
			return nil, nil, err
		}
		editions = append(editions, edition)
	}
	return editions, large, nil
}

// shared is the small files that every language's pages use.
type shared struct {
	files               serve.Files
	loaderURL, styleURL string
}

func (p *Parts) sharedFiles(loader []byte) shared {
	s := shared{loaderURL: assetKey("loader", loader) + ".js", styleURL: assetKey("style", p.Style) + ".css"}
	s.files = serve.Files{s.loaderURL: loader, s.styleURL: p.Style}
	for name, data := range p.Icons {
		s.files["icons/"+name] = data
	}
	return s
}
