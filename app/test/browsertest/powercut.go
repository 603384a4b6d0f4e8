package browsertest

import "syscall"

// PowerCut kills each of this browser's processes, so that none can save
// anything more, and starts it again on the same profile.
func (b *Browser) PowerCut() {
	b.t.Helper()
	must(b.t, b.signal(syscall.SIGKILL))
	b.hangUp()
	b.Restart()
}
