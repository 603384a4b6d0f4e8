package toolchain

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// browserFloor is the oldest browsers that can run Python. Newer syntax is rewritten for them.
var browserFloor = []api.Engine{
	{Name: api.EngineChrome, Version: "96"},
	{Name: api.EngineFirefox, Version: "100"},
	{Name: api.EngineSafari, Version: "15.4"},
}

// Bundle builds one minified script from an entry point under web/, such as
// "src/page/index.ts". It is an IIFE for the browser unless adjust says otherwise.
func Bundle(entry string, adjust ...func(*api.BuildOptions)) ([]byte, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	options := api.BuildOptions{
		AbsWorkingDir:     filepath.Join(root, "web"),
		EntryPoints:       []string{"./" + entry},
		Bundle:            true,
		Format:            api.FormatIIFE,
		Target:            api.ES2022,
		Engines:           browserFloor,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	}
	for _, change := range adjust {
		change(&options)
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
