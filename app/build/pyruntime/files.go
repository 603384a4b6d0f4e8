package pyruntime

// The files in Build's folder that the site ships, in the order to fetch them. Each name starts with "python".
var (
	// First are needed for a first verdict.
	First = []string{"python-worker.js", "python-core.zip", "python.wasm"}
	// Later follow it, or come when a program needs them.
	Later = []string{"python-rest.patch", "python-rest.zip"}
)
