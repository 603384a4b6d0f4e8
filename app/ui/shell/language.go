package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/work"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/exercises"
)

// wasOffered says that this profile has been offered its browser's language.
var wasOffered = work.Note[bool]("language-offered")

// interpreter keeps the tab in the right language. An address that names one gets
// it; otherwise the profile's choice holds. The browser's own is only ever offered.
type interpreter struct {
	lab *lab.Lab
	ctx app.Context

	opened   string // for a profile that has not chosen
	followed preference
	fetching string
	missing  string // asked for, but neither stored nor within reach
	offered  string
}

type preference struct{ profile, language string }

func (i *interpreter) preference() preference {
	chosen := work.Language.Get(i.lab.Work())
	if languageNamed(i.lab, chosen).Tag == "" {
		chosen = "" // Another release had it.
	}
	return preference{i.lab.Store.Active().ID, chosen}
}

func (i *interpreter) start(ctx app.Context, l *lab.Lab, named string) {
	i.lab, i.ctx, i.opened = l, ctx, cmp.Or(named, lab.RootLanguage)
	i.followed = i.preference()
	i.arrive(named)
	if i.offer(); i.fetching != "" || i.offered != "" {
		ctx.Dispatch(nil)
	}
}

// arrive follows a new address, which names this language or none.
func (i *interpreter) arrive(named string) {
	i.offered = ""
	i.turnTo(cmp.Or(named, i.preference().language, lab.RootLanguage), func() {})
}

// followProfile follows a change of profile, or of its choice.
func (i *interpreter) followProfile() {
	if now := i.preference(); now != i.followed {
		i.followed, i.offered = now, ""
		i.turnTo(cmp.Or(now.language, i.opened), func() {})
		i.offer()
		i.ctx.Update()
	}
}

// choose is the student's own choice, which their profile keeps once it has worked.
func (i *interpreter) choose(language string) {
	i.offered = ""
	i.turnTo(language, func() {
		work.Language.Set(i.lab.Work(), language)
		i.followed = i.preference()
		i.ctx.Defer(func(app.Context) { bridge.FocusInPlace(switchID) })
	})
}

func (i *interpreter) turnTo(language string, then func()) {
	i.fetching, i.missing = "", ""
	if language == i.lab.Language() {
		i.showInAddress()
		then()
		return
	}
	i.fetching = language
	go func() {
		course, err := bridge.CourseIn(language)
		i.ctx.Dispatch(func(app.Context) {
			if i.fetching != language {
				return
			}
			if i.fetching = ""; err != nil {
				i.missing = language
			} else {
				i.lab.Speak(course)
				then()
			}
			i.showInAddress()
		})
	}()
}

// showInAddress makes the address name the language that is shown, as the site's relative links need.
func (i *interpreter) showInAddress() {
	if _, named := here(i.lab); cmp.Or(named, lab.RootLanguage) != i.lab.Language() {
		bridge.ReplaceAddress(i.lab.Address())
	}
}

func (i *interpreter) offer() {
	w := i.lab.Work()
	if i.followed.language != "" || wasOffered.Get(w) {
		return
	}
	language := firstKnown(bridge.BrowserLanguages(), i.lab.Catalog.Languages)
	if language != "" && language != cmp.Or(i.fetching, i.lab.Language()) {
		i.offered = language
		wasOffered.Set(w, true)
	}
}

// firstKnown is the first of a browser's languages, such as "pt-MZ", that the lab has.
func firstKnown(preferred []string, known []exercises.LanguageName) string {
	for _, tag := range preferred {
		base, _, _ := strings.Cut(strings.ToLower(tag), "-")
		if slices.ContainsFunc(known, func(language exercises.LanguageName) bool { return language.Tag == base }) {
			return base
		}
	}
	return ""
}

// languageNamed is the zero LanguageName for a language that the lab lacks.
func languageNamed(l *lab.Lab, tag string) exercises.LanguageName {
	for _, language := range l.Catalog.Languages {
		if language.Tag == tag {
			return language
		}
	}
	return exercises.LanguageName{}
}
