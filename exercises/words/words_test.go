package words

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"time"
)

func with(tag string, sentences map[string]string) *Language {
	all := maps.Clone(English().Sentences)
	maps.Copy(all, sentences)
	return &Language{Tag: tag, RightToLeft: tag == "ar", PluralForms: PluralForms(tag), Sentences: all}
}

func TestText(t *testing.T) {
	english := with("en", map[string]string{"bugs": "{count} bug\x1f{count} bugs", "x": "{x}", "code": "`f({x})`"})
	french := with("fr", map[string]string{
		"bugs": "un\x1fplusieurs", "x": "{x}", "code": "`{x}`", "format.decimal": ",", "format.thousands": " ",
	})
	arabic := with("ar", map[string]string{"bugs": "zero\x1fone\x1ftwo\x1ffew\x1fmany\x1fother", "code": "`f({x})`"})
	for _, c := range []struct {
		language *Language
		message  Message
		want     string
	}{
		{english, New("bugs", "count", 1), "1 bug"},
		{english, New("bugs", "count", 0), "0 bugs"},
		{english, New("bugs", "count", 1.5), "1.5 bugs"},
		{english, New("bugs", "count", 20001), "20,001 bugs"},
		{english, New("x", "x", -123456), "-123,456"},
		{english, New("x", "x", 3.0517578125e-05), "3.05176e-05"},
		{english, New("x", "x", "`{x}` **as typed**"), "`{x}` **as typed**"},
		{english, New("x", "x", []Message{Marked("a"), Marked("b"), Marked("c")}), "a, b and c"},
		{english, Moment(time.Date(2027, 1, 2, 9, 5, 0, 0, time.UTC)), "2 January 2027, 09:05"},
		{english, Message{}, ""},
		{french, New("bugs", "count", 0), "un"},
		{french, New("x", "x", 1234.5), "1 234,5"},
		{french, New("code", "x", 1234.5), "1234.5"},
		{arabic, New("bugs", "count", 2), "two"},
		{arabic, New("bugs", "count", 1103), "few"},
		{arabic, New("bugs", "count", 11), "many"},
		{arabic, New("bugs", "count", 200), "other"},
		{arabic, New("code", "x", 3), "\u2066f(3)\u2069"},
	} {
		if got := c.language.Text(c.message); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.language.Tag, c.message.ID, got, c.want)
		}
	}
}

func TestMarksAreReadBeforeArguments(t *testing.T) {
	language := with("en", map[string]string{"m": "**{name}:** `2 ** {n}[0]`, [see it]({page}#top)."})
	got := language.Spans(New("m", "name", "a`b", "n", 3, "page", "python.html"))
	want := []Span{
		{Text: "a`b", Strong: true, Value: true}, {Text: ":", Strong: true}, {Text: " "}, {Text: "2 ** 3[0]", Code: true},
		{Text: ", "}, {Text: "see it", Link: "python.html#top"}, {Text: "."},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMessageFromAFileCannotLinkAwayOrGrowWithoutEnd(t *testing.T) {
	message := Marked("[a](javascript:run) [b](//example.org) {x}{x}")
	for range 40 {
		message = Message{Marked: message.Marked, Args: map[string]Arg{"x": {List: []Message{message}}}}
	}
	spans := English().Spans(message)
	if len(spans) != 1 || spans[0].Link != "" || len(spans[0].Text) > 10_000 {
		t.Errorf("got %.300v", spans)
	}
}

func TestAMessageSurvivesSaving(t *testing.T) {
	message := New("m", "count", 0, "name", "Ọ̀ṣun", "inner", New("n", "x", 0.5))
	saved, err := json.Marshal(message)
	var opened Message
	if err != nil || json.Unmarshal(saved, &opened) != nil || !opened.Equal(message) {
		t.Errorf("%s opens as %#v (%v)", saved, opened, err)
	}
}
