// Package idb is the store's backend in the browser: a bridge to web/src/storage.
package idb

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
	"retrylab/app/ui/bridge"
)

// Backend returns the browser's IndexedDB as a store.Backend.
func Backend() store.Backend {
	return backend{bridge.Bridge().Get("storage")}
}

type backend struct{ storage app.Value }

func (b backend) Read(ranges []store.Range, done func(map[string]string, error)) {
	bounds := make([]any, len(ranges))
	for i, r := range ranges {
		bounds[i] = []any{r.From, r.To}
	}
	settle(b.storage.Call("read", bounds), func(pairs []string, err error) {
		records := map[string]string{}
		for i := 0; i < len(pairs); i += 2 {
			records[pairs[i]] = pairs[i+1]
		}
		done(records, err)
	})
}

func (b backend) Write(writes []store.Write, done func([]string, error)) {
	settle(b.storage.Call("write", plain(writes)), done)
}

func (b backend) Journal(writes []store.Write) { b.storage.Call("journal", plain(writes)) }
func (b backend) TabProfile() string           { return b.storage.Call("tabProfile").String() }
func (b backend) SetTabProfile(id string)      { b.storage.Call("setTabProfile", id) }

func (b backend) Listen(listener store.Listener) {
	b.storage.Call("listen",
		bridge.Callback(func(args []app.Value) { listener.Changed(texts(args[0])) }),
		bridge.Callback(func([]app.Value) { listener.Resumed() }),
		bridge.Callback(func([]app.Value) { listener.Leaving() }),
	)
}

func plain(writes []store.Write) []any {
	objects := make([]any, len(writes))
	for i, write := range writes {
		over := make([]any, len(write.Over))
		for j, record := range write.Over {
			over[j] = record
		}
		objects[i] = map[string]any{"key": write.Key, "record": write.Record, "over": over, "aside": write.Aside, "damaged": write.Damaged}
	}
	return objects
}

// settle calls done straight from the event loop, where no other Go code is
// half way through using the store. A goroutine would give no such promise.
func settle(promise app.Value, done func([]string, error)) {
	var resolve, reject app.Func
	finish := func(result []string, err error) {
		resolve.Release()
		reject.Release()
		done(result, err)
	}
	resolve = bridge.Callback(func(args []app.Value) { finish(texts(args[0]), nil) })
	reject = bridge.Callback(func(args []app.Value) {
		finish(nil, errors.New(app.Window().Call("String", args[0]).String()))
	})
	promise.Call("then", resolve, reject)
}

func texts(array app.Value) []string {
	list := make([]string, array.Length())
	for i := range list {
		list[i] = array.Index(i).String()
	}
	return list
}
