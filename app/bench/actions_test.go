//go:build bench

package bench

func actionRows() []row { return nil }
