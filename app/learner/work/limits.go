package work

// The most that can be typed or pasted in one place, in bytes of UTF-8.
const (
	MaxProgramBytes = 20_000 // a program, or a cell of the notebook
	MaxTextBytes    = 20_000 // a written answer
)
