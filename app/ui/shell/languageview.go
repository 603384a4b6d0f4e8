package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/ui/lab"
	"retrylab/app/ui/widget"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

const switchID = "language"

// languageSwitch is plain links, so that it works before Go has arrived, and without it.
func languageSwitch(l *lab.Lab) app.UI {
	var links []app.UI
	for _, language := range l.Catalog.Languages {
		link := languageLink(l, language).DataSet("testid", "language-"+language.Tag).Text(language.Name)
		if language.Tag == l.Language() {
			link = link.Aria("current", "true")
		}
		links = append(links, link)
	}
	name := l.Catalog.Language.Name()
	return app.Details().Class("languages").Body(
		app.Summary().ID(switchID).DataSet("testid", "language").
			Aria("label", words.Text("shell.language", "name", name)).Attr("translate", "no").Text(name),
		app.Div().Body(links...),
	)
}

// languageLink is known by its hreflang as a choice of language.
func languageLink(l *lab.Lab, language exercises.LanguageName) app.HTMLA {
	return app.A().Href(l.HrefIn(language.Tag)).HrefLang(language.Tag).Lang(language.Tag).Attr("translate", "no")
}

// news says what the interpreter is waiting for, lacks or has to offer.
func (i *interpreter) news() app.UI {
	box := app.P().DataSet("testid", "language-news")
	switch {
	case i.missing != "":
		name := languageNamed(i.lab, i.missing).Name
		return box.Class("notice bad").Body(widget.T("shell.language-missing", "name", name))
	case i.fetching != "":
		name := languageNamed(i.lab, i.fetching).Name
		return box.Class("working").Body(widget.T("shell.language-coming", "name", name))
	case i.offered != "":
		return i.offerView(languageNamed(i.lab, i.offered))
	}
	return app.Text("")
}

func (i *interpreter) offerView(language exercises.LanguageName) app.UI {
	its, direction := i.lab.Catalog.LanguageOf(language.Tag), "ltr"
	if language.RightToLeft {
		direction = "rtl"
	}
	return app.Div().Class("language-offer").DataSet("testid", "language-offer").Lang(language.Tag).Dir(direction).Body(
		languageLink(i.lab, language).Class("button").Text(its.Text(words.New("language.offer"))),
		&widget.Button{Label: its.Text(words.New("language.decline")), Class: "quiet", OnPress: func(app.Context) {
			i.offered = ""
			i.lab.Changed()
		}},
	)
}
