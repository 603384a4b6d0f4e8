//go:build js

// Command browser is the lab as it runs in the browser.
package main

import (
	"runtime/debug"
	"time"

	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
	"retrylab/app/ui/lab"
	"retrylab/app/ui/shell"
	"retrylab/exercises"
)

func main() {
	// A collection during start-up would cost more in compiling the collector than it frees.
	normal := debug.SetGCPercent(-1)
	time.AfterFunc(2*time.Second, func() { debug.SetGCPercent(normal) })

	l := &lab.Lab{Catalog: &exercises.Catalog{}, Python: bridge.MainSandbox()}
	_, l.SingleFile = bridge.Home()
	l.Speak(bridge.TakeCourse())
	l.Store = store.Open(bridge.Storage{}, l.Changed)
	shell.Run(l)
}
