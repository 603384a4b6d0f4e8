package lab

import (
	"testing"

	"retrylab/exercises"
)

func labIn(language string, singleFile bool) *Lab {
	l := &Lab{Catalog: &exercises.Catalog{}, SingleFile: singleFile, Route: Route{Page: "backoff"}}
	l.Catalog.Language.Tag = language
	l.Catalog.Languages = []exercises.LanguageName{{Tag: "en"}, {Tag: "fr"}, {Tag: "ar"}}
	return l
}

func TestLocate(t *testing.T) {
	const site, file = "http://host/fr/a%20b/", "file:///usb/lab%20(1).html"
	for _, test := range []struct {
		home, rest string
		want       Route
		language   string
	}{
		{site, "", Route{Page: "index"}, ""},
		{site, "backoff.html?fbclid=1/2#quiz", Route{"backoff", "fbclid=1/2", "quiz"}, ""},
		{site, "retry-after", Route{Page: "retry-after"}, ""},
		{site, "fr/", Route{Page: "index"}, "fr"},
		{site, "ar/python.html#%D8%A7", Route{Page: "python", Anchor: "ا"}, "ar"},
		{site, "copy/backoff.html", Route{Page: "copy/backoff"}, ""},
		{site, "simulator.html#50%", Route{Page: "simulator", Anchor: "50%"}, ""},
		{file, "", Route{Page: "index"}, ""},
		{file, "#/fr", Route{Page: "index"}, "fr"},
		{file, "#/fr/simulator?a=%26#chart", Route{"simulator", "a=%26", "chart"}, "fr"},
	} {
		got, language, inside := labIn("en", test.home == file).Locate(test.home+test.rest, test.home)
		if got != test.want || language != test.language || !inside {
			t.Errorf("%s: got %+v in %q (inside: %v), want %+v", test.rest, got, language, inside, test.want)
		}
	}
	for address, home := range map[string]string{"http://host/backoff.html": site, file + ".bak#/backoff": file} {
		if _, _, inside := labIn("en", home == file).Locate(address, home); inside {
			t.Errorf("%s was taken to be inside %s", address, home)
		}
	}
}

func TestLinks(t *testing.T) {
	site, file := labIn("fr", false), labIn("fr", true)
	for _, test := range [][2]string{
		{site.Href("python.html#min"), "python.html#min"},
		{site.Href(SingleFile), "../retrylab.html"},
		{site.HrefIn("en"), "../backoff.html"},
		{labIn("en", false).HrefIn("ar"), "ar/backoff.html"},
		{file.Href("python.html#min"), "#/fr/python#min"},
		{file.Href("#quiz"), "#/fr/backoff#quiz"},
		{file.HrefIn("en"), "#/backoff"},
		{labIn("en", true).Href("simulator.html?a=1"), "#/simulator?a=1"},
		{file.Href("https://example.org/a.html"), "https://example.org/a.html"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}
