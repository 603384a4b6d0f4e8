//go:build js

package words

// The browser links no catalogue: its language comes with the course.
func builtIn() *Language { return &Language{} }
