package browsertest

import (
	"os"

	"github.com/go-rod/rod/lib/proto"
)

// PowerCut kills each of this browser's processes, so that none can save
// anything more, and starts it again on the same profile.
func (b *Browser) PowerCut() {
	b.t.Helper()
	info, err := proto.SystemInfoGetProcessInfo{}.Call(b.Rod)
	must(b.t, err)
	must(b.t, b.process.Process.Kill())
	for _, child := range info.ProcessInfo {
		if process, err := os.FindProcess(child.ID); err == nil && child.ID != b.process.Process.Pid {
			_ = process.Kill() // It may have ended with its parent.
		}
	}
	b.Restart()
}
