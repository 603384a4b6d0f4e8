package browsertest

import (
	"sync"
	"syscall"
	"testing"
	"time"
)

// slice is how long a slowed browser runs between two stops.
const slice = 2 * time.Millisecond

// Freeze stops all of the browser's processes for a while, as a phone does to
// a tab in the background. It returns once they run again.
func (p *Page) Freeze(length time.Duration) { p.browser.freeze(p.t, length) }

// SlowDown makes the whole browser, workers included, so many times slower by
// stopping it for most of every moment. That lasts until restore is called or
// the test ends. Do not Freeze or Restart a slowed browser.
func (b *Browser) SlowDown(times int) (restore func()) { return b.slowDown(b.t, times) }

// SlowDown is Browser.SlowDown for this page's browser.
func (p *Page) SlowDown(times int) (restore func()) { return p.browser.slowDown(p.t, times) }

func (b *Browser) freeze(t testing.TB, length time.Duration) {
	t.Helper()
	must(t, b.signal(syscall.SIGSTOP))
	time.Sleep(length)
	must(t, b.signal(syscall.SIGCONT))
}

func (b *Browser) slowDown(t testing.TB, times int) func() {
	enough := make(chan struct{})
	var cycling sync.WaitGroup
	cycling.Go(func() {
		for {
			resumed := time.Now()
			select {
			case <-enough:
				return
			case <-time.After(slice):
			}
			// A busy machine wakes this loop late, so the stop is sized by the run that really was.
			b.freeze(reporter{t}, min(time.Since(resumed), 5*slice)*time.Duration(times-1))
		}
	})
	restore := sync.OnceFunc(func() {
		close(enough)
		cycling.Wait()
	})
	t.Cleanup(restore)
	return restore
}

// signal reaches this browser's own process group, which its later children join too.
func (b *Browser) signal(signal syscall.Signal) error {
	return syscall.Kill(-b.process.Process.Pid, signal)
}

// reporter fails a test from a goroutine other than the test's.
type reporter struct{ testing.TB }

func (r reporter) Fatal(args ...any) { r.Error(args...) }
