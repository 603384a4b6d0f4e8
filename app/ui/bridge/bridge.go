// Package bridge is Go's side of what web/ provides. It compiles natively too,
// for prerendering, where every call does nothing.
package bridge

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Bridge is the object that the loader and the page script fill in.
func Bridge() app.Value {
	return app.Window().Get("retryLab")
}

// Callback makes a function for JavaScript to call. Release it when it is done with.
func Callback(call func(args []app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		call(args)
		return nil
	})
}

// Await waits for a promise. Never call it from a handler: use a goroutine.
func Await(promise app.Value) (app.Value, error) {
	var value app.Value
	done := make(chan error, 1)
	resolved := app.FuncOf(func(_ app.Value, args []app.Value) any {
		value = args[0]
		done <- nil
		return nil
	})
	rejected := app.FuncOf(func(_ app.Value, args []app.Value) any {
		done <- errors.New(app.Window().Call("String", args[0]).String())
		return nil
	})
	defer resolved.Release()
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	err := <-done
	return value, err
}

// Bytes copies a Uint8Array.
func Bytes(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}
