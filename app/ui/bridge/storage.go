package bridge

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/app/learner/store"
)

// Storage is the browser's IndexedDB as a store.Backend. web/src/storage is its other side.
type Storage struct{}

func storage(method string, args ...any) app.Value {
	return app.Window().Get("retryLab").Get("storage").Call(method, args...)
}

// Read implements store.Backend.
func (Storage) Read(ranges []store.Range, done func(map[string]string, error)) {
	whenSettled(storage("read", boundsOf(ranges)), func(pairs app.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(recordsOf(pairs), nil)
	})
}

// Update implements store.Backend.
func (Storage) Update(ranges []store.Range, decide func(map[string]string) []store.Put, done func(error)) {
	asked := app.FuncOf(func(_ app.Value, args []app.Value) any {
		puts := []any{}
		for _, put := range decide(recordsOf(args[0])) {
			puts = append(puts, []any{put.Key, put.Record, put.CopyOf})
		}
		return puts
	})
	whenSettled(storage("update", boundsOf(ranges), asked), func(_ app.Value, err error) {
		asked.Release()
		done(err)
	})
}

// Journal implements store.Backend.
func (Storage) Journal(text string) { storage("journal", text) }

// Journals implements store.Backend.
func (Storage) Journals() map[string]string { return recordsOf(storage("journals")) }

// DropJournal implements store.Backend.
func (Storage) DropJournal(name string) { storage("dropJournal", name) }

// TabProfile implements store.Backend.
func (Storage) TabProfile() string { return storage("tabProfile").String() }

// SetTabProfile implements store.Backend.
func (Storage) SetTabProfile(id string) { storage("setTabProfile", id) }

// Listen implements store.Backend.
func (Storage) Listen(listener store.Listener) {
	storage("listen",
		Callback(func(args []app.Value) { listener.Changed(keysIn(args[0])) }),
		Callback(func([]app.Value) { listener.Late() }),
		Callback(func([]app.Value) { listener.Resumed() }),
		Callback(func([]app.Value) { listener.Leaving() }),
	)
}

// Persist asks the browser never to clear the lab's storage by itself, and reports its answer.
func Persist(answer func(granted bool)) {
	whenSettled(storage("persist"), func(granted app.Value, err error) { answer(err == nil && granted.Truthy()) })
}

// whenSettled calls done straight from the event loop, where no other Go code is
// half way through using the store. A goroutine would give no such promise.
func whenSettled(promise app.Value, done func(app.Value, error)) {
	var resolve, reject app.Func
	finish := func(result app.Value, err error) {
		resolve.Release()
		reject.Release()
		done(result, err)
	}
	resolve = Callback(func(args []app.Value) { finish(args[0], nil) })
	reject = Callback(func(args []app.Value) { finish(nil, errors.New(app.Window().Call("String", args[0]).String())) })
	promise.Call("then", resolve, reject)
}

func boundsOf(ranges []store.Range) []any {
	bounds := make([]any, len(ranges))
	for i, r := range ranges {
		bounds[i] = []any{r.From, r.To}
	}
	return bounds
}

func recordsOf(pairs app.Value) map[string]string {
	records := map[string]string{}
	for i, length := 0, pairs.Length(); i < length; i += 2 {
		records[pairs.Index(i).String()] = pairs.Index(i + 1).String()
	}
	return records
}

func keysIn(array app.Value) []string {
	keys := make([]string, array.Length())
	for i := range keys {
		keys[i] = array.Index(i).String()
	}
	return keys
}
