package bridge

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"retrylab/checks/python"
	"retrylab/exercises/words"
)

// Most runs end within this time, and letting one end is cheaper than a restart.
const shortRun = 150 * time.Millisecond

// Sandbox is one Python in the browser. It implements python.Sandbox.
type Sandbox struct {
	handle app.Value
	turn   chan struct{}
}

// MainSandbox is the Python that the loader started. Call it once.
func MainSandbox() *Sandbox {
	return newSandbox(Bridge().Get("python").Get("main"))
}

// OpenSandbox starts a Python that no code has touched. Close it after use.
func OpenSandbox() *Sandbox {
	return newSandbox(Bridge().Get("python").Call("open"))
}

func newSandbox(handle app.Value) *Sandbox {
	return &Sandbox{handle: handle, turn: make(chan struct{}, 1)}
}

// Ready is false while a run would wait for Python or its library to arrive.
func (s *Sandbox) Ready() bool {
	return s.handle.Get("ready").Truthy()
}

// Repeating is true while a job runs a second time, because the device lost the first.
func (s *Sandbox) Repeating() bool {
	return s.handle.Get("repeating").Truthy()
}

// Close ends this Python.
func (s *Sandbox) Close() {
	s.handle.Call("close")
}

// Exchange implements python.Sandbox.
func (s *Sandbox) Exchange(ctx context.Context, request python.Request) (string, error) {
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	var reply app.Value
	var err error
	started, done := time.Now(), make(chan struct{})
	go func() {
		reply, err = Await(s.handle.Call("run", request.Text, request.Seconds, request.Cell, request.Preload))
		close(done)
	}()
	select {
	case <-done:
		<-s.turn
		if err != nil {
			return "", words.New("sandbox.lost", "reason", err.Error())
		}
		return reply.String(), ctx.Err()
	case <-ctx.Done():
		go s.abandon(done, shortRun-time.Since(started))
		return "", ctx.Err()
	}
}

func (s *Sandbox) abandon(done <-chan struct{}, patience time.Duration) {
	select {
	case <-done:
	case <-time.After(patience):
		s.handle.Call("stop")
	}
	<-s.turn
}
