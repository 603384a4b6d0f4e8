package bridge

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/exercises/words"
)

// Delivery is the loader's report on the lab's own files. Its text is in the current language.
type Delivery struct {
	// State is "checking", "downloading", "storing", "broken", "ready", "insecure", "unkept", "incomplete" or "failed".
	State   string
	Message string
	Amount  string
	Percent int // of what a run waits for
	// Update is "none", "arriving", "broken" or "ready".
	Update       string
	UpdateAmount string
}

// Broken reports whether a download has broken off, and waits to be tried again.
func (d Delivery) Broken() bool { return d.State == "broken" }

func loader() app.Value { return Bridge().Get("delivery") }

// Delivered is the loader's latest report.
func Delivered() Delivery {
	report := Delivery{State: "checking"}
	if app.IsClient {
		if err := json.Unmarshal([]byte(loader().Call("report").String()), &report); err != nil {
			panic(err) // The loader of the same build wrote it.
		}
	}
	return report
}

// FollowDelivery calls changed for each new report, until stop is called.
func FollowDelivery(changed func()) (stop func()) {
	listener := Callback(func([]app.Value) { changed() })
	unsubscribe := loader().Call("subscribe", listener)
	return func() {
		unsubscribe.Invoke()
		listener.Release()
	}
}

// RetryDownloads tries at once whatever has broken off.
func RetryDownloads() { loader().Call("retryNow") }

// ApplyUpdate reloads the page as the newer release.
func ApplyUpdate() { loader().Call("applyUpdate") }

// SaveFromHost has the browser download one of the site's files. It fails if the host
// does not answer, and waits to find out: call it from a goroutine.
func SaveFromHost(name string) error {
	_, err := Await(loader().Call("saveFromHost", name))
	return err
}

// Load is one of the release's large files. It waits, through any break in the link: call it from a goroutine.
func Load(name string) ([]byte, error) { return awaitBytes(loader().Call("load", name)) }

// TakeCourse is the course that the page opened with. Call it once.
func TakeCourse() []byte {
	defer Bridge().Delete("course")
	return Bytes(Bridge().Get("course"))
}

// CourseIn is the course in a language, if that is stored or within reach. It waits: call it from a goroutine.
func CourseIn(tag string) ([]byte, error) { return awaitBytes(loader().Call("courseIn", tag)) }

func awaitBytes(promise app.Value) ([]byte, error) {
	array, err := Await(promise)
	if err != nil {
		return nil, err
	}
	return Bytes(array), nil
}

// Speak puts the document and the scripts into a language, and has the loader store that language.
func Speak(language *words.Language) {
	sentenceOf := app.FuncOf(func(_ app.Value, args []app.Value) any { return language.Sentences[args[0].String()] })
	defer sentenceOf.Release()
	loader().Call("speak", language.Tag, language.RightToLeft, sentenceOf)
}

// Home is the address of the site's folder, or of the single file.
func Home() (address string, singleFile bool) {
	return Bridge().Get("home").String(), Bridge().Get("singleFile").Truthy()
}

// Address is what the address bar holds.
func Address() string { return app.Window().Get("location").Get("href").String() }

// PushAddress changes the address bar in a step that Back undoes.
func PushAddress(address string) { app.Window().Get("history").Call("pushState", nil, "", address) }

// ReplaceAddress changes the address bar in place.
func ReplaceAddress(address string) {
	history := app.Window().Get("history")
	history.Call("replaceState", history.Get("state"), "", address)
}

// BrowserLanguages lists the languages that the browser is set to, the preferred one first.
func BrowserLanguages() []string {
	list := app.Window().Get("navigator").Get("languages")
	tags := make([]string, list.Length())
	for i := range tags {
		tags[i] = list.Index(i).String()
	}
	return tags
}
