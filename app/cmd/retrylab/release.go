//go:build release

package main

import (
	_ "embed"

	"retrylab/app/build/serve"
)

// The dist command supplies site.zip through go build's -overlay.
//
//go:embed site.zip
var zippedSite []byte

func loadSite() (serve.Files, error) {
	return serve.Unzip(zippedSite)
}
