package browsertest

import (
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// WaitWorkers waits until the browser is running this many of the sandbox's workers.
func (p *Page) WaitWorkers(want int) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		targets, err := proto.TargetGetTargets{}.Call(p.browser.Rod)
		must(p.t, err)
		count := 0
		for _, target := range targets.TargetInfos {
			if target.Type == "worker" && !strings.HasPrefix(target.URL, "blob:http") {
				count++
			}
		}
		if count == want {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("the sandbox has %d workers, not %d", count, want)
		}
	}
}
