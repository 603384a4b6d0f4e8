package bridge

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Download offers data to the user as a file.
func Download(name, mediaType string, data []byte) {
	Bridge().Call("download", name, mediaType, byteArray(data))
}

// CanShare reports whether the device can send such a file to another app. Browsers refuse most types.
func CanShare(name, mediaType string) bool {
	return app.IsClient && Bridge().Call("canShare", name, mediaType).Truthy()
}

// Share offers a file to another app, and reports false if the user chose none.
// It waits: call it from a goroutine, straight after the user's tap.
func Share(name, mediaType string, data []byte) (sent bool, err error) {
	outcome, err := Await(Bridge().Call("share", name, mediaType, byteArray(data)))
	return err == nil && outcome.Truthy(), err
}

func byteArray(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}
