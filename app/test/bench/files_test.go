//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"retrylab/app/test/browsertest"
	"retrylab/app/test/sample"
)

// imported is true once a notebook has been imported.
const imported = `bench.find("import-result").querySelector(".good")`

// finish gives the visitor a finished module, and leaves its notebook open.
func (v *visitor) finish(extraCells int) {
	v.openAfresh("notebook")
	v.upload("import-notebook", imported, handIns(v.t, 1, extraCells)[0])
	time.Sleep(500 * time.Millisecond) // for it to be saved
}

// upload times from the choice of files until a condition holds.
func (v *visitor) upload(testID, condition string, paths ...string) float64 {
	v.Eval(`globalThis.took = 0;
		addEventListener("change", async () => (took = await bench.time(() => {}, () => ` + condition + `)),
			{ capture: true, once: true })`)
	v.Upload(browsertest.ID(testID), paths...)
	// A large class may take longer than Wait allows.
	for deadline := time.Now().Add(10 * time.Minute); v.Eval(`bench.pause(200).then(() => took)`).Num() == 0; {
		if time.Now().After(deadline) || v.Count("main .notice.bad") > 0 {
			v.t.Fatal(v.Text("main"))
		}
	}
	return v.Eval(`took`).Num()
}

// handIns writes the notebooks of different students, each with some cells added.
func handIns(t *testing.T, count, extraCells int) []string {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	catalog := sample.Catalog()
	dir := t.TempDir()
	var paths []string
	for student := range count {
		file, _ := sample.HandIn(catalog, student)
		var notebook map[string]any
		must(json.Unmarshal(file, &notebook))
		for n := range extraCells {
			notebook["cells"] = append(notebook["cells"].([]any), map[string]any{
				"cell_type": "code", "id": fmt.Sprint("extra-", n), "metadata": map[string]any{}, "outputs": []any{},
				"execution_count": nil,
				"source":          fmt.Sprintf("waits = [min(2 ** n, 30) for n in range(%d)]\nprint(waits)", n),
			})
		}
		file, err := json.Marshal(notebook)
		must(err)
		paths = append(paths, filepath.Join(dir, fmt.Sprintf("student-%d.ipynb", student)))
		must(os.WriteFile(paths[student], file, 0o644))
	}
	return paths
}
