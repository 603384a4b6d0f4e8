package patches

import (
	"strings"
	"testing"
)

func TestPrune(t *testing.T) {
	got, err := prune([]byte(`package app
import ("fmt"; "net/http"; "os")
type Handler struct{ next http.Handler }
func (h *Handler) Serve() { os.Exit(1) }
func Fetch() error { _, err := http.Get(""); return err }
func Keep(options struct{ Handler int }) { fmt.Println(options.Handler) }
`), []string{"net/http"}, []string{"Handler"})
	if err != nil {
		t.Fatal(err)
	}
	want := `package app import ( "fmt" ) func Fetch() error { panic("pruned from the browser's build") } ` +
		`func Keep(options struct{ Handler int }) { fmt.Println(options.Handler) }`
	if got := strings.Join(strings.Fields(string(got)), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
