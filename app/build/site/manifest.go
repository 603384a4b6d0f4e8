package site

import (
	"encoding/json"

	"retrylab/app/build/serve"
	"retrylab/exercises/words"
)

const (
	favicon      = "icon.svg"
	manifestFile = "manifest.json"
)

var appIcons = []struct{ name, sizes, purpose string }{
	{"icon-192.png", "192x192", "any"},
	{"icon-512.png", "512x512", "any"},
	{"maskable-512.png", "512x512", "maskable"},
}

func iconNames() []string {
	names := []string{favicon}
	for _, icon := range appIcons {
		names = append(names, icon.name)
	}
	return names
}

// webManifest lets the site be installed in one language. Its addresses are relative to itself.
func (e *edition) webManifest() ([]byte, error) {
	var icons []map[string]string
	for _, icon := range appIcons {
		icons = append(icons, map[string]string{
			"src": e.toRoot() + "icons/" + icon.name, "type": serve.MediaType(icon.name),
			"sizes": icon.sizes, "purpose": icon.purpose,
		})
	}
	return json.Marshal(map[string]any{
		"name":             "Retry Lab",
		"short_name":       "Retry Lab",
		"description":      e.catalog.Language.Text(words.New("page.app-description")),
		"lang":             e.tag,
		"dir":              e.direction(),
		"start_url":        "index.html",
		"scope":            e.toRoot() + ".",
		"display":          "standalone",
		"background_color": "#fdfcf9",
		"theme_color":      "#0b5c6b",
		"icons":            icons,
	})
}
