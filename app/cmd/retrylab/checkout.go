//go:build !release

package main

import (
	"fmt"
	"os"

	"retrylab/app/build/catalogue"
	"retrylab/app/build/lessoncheck"
	"retrylab/app/build/serve"
	"retrylab/app/build/site"
)

// These commands need the source, so the released program leaves them out.
func init() {
	commands["dist"] = dist
	commands["words"] = func([]string) error { return catalogue.Update(".") }
	commands["lessons"] = func(ids []string) error { return lessoncheck.Run(os.Stdout, ids...) }
}

func loadSite() (serve.Files, error) {
	fmt.Println("Building the site. The first time takes a minute or two.")
	return site.Build()
}

func dist([]string) error {
	files, err := site.Build()
	if err != nil {
		return err
	}
	return site.Distribute(files, "dist", site.Programs)
}
