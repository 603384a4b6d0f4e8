//go:build js

// Command browser is the lab as it runs in the browser.
package main

import (
	"runtime/debug"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/idb"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
	"retrylab/exercises/words"
)

func main() {
	// A collection during start-up would cost more in compiling the collector than it frees.
	normal := debug.SetGCPercent(-1)
	time.AfterFunc(2*time.Second, func() { debug.SetGCPercent(normal) })

	l := &lab.Lab{
		Catalog:    exercises.Decode(bridge.Bytes(bridge.Bridge().Get("course"))),
		Python:     bridge.MainSandbox(),
		SingleFile: bridge.Bridge().Get("singleFile").Truthy(),
	}
	words.Use(&l.Catalog.Language)
	l.Store = store.Open(idb.Backend(), l.Changed)
	l.Route = lab.RouteOf(app.Window().URL(), l.SingleFile)
	// The shell routes from here on, so go-app needs to know only this address.
	app.Route(app.Window().URL().Path, func() app.Composer { return &shell.Shell{Lab: l} })
	app.RunWhenOnBrowser()
}
