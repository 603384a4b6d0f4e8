package pyruntime

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"retrylab/checks/python"
)

// How long past its time limit a run that ignores signals may take.
const grace = 20 * time.Second

// Node is real Pyodide in a Node process. It is no security boundary: use it
// only on the project's own programs.
type Node struct {
	mutex   sync.Mutex
	process *exec.Cmd
	jobs    io.Writer
	replies *bufio.Reader
}

// StartNode builds the runtime if need be, and starts it.
func StartNode() (*Node, error) {
	dir, err := Build()
	if err != nil {
		return nil, err
	}
	node := &Node{process: exec.Command("node", filepath.Join(dir, nodeScript), "serve", dir)}
	if node.jobs, err = node.process.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := node.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	node.replies = bufio.NewReader(replies)
	if err := node.process.Start(); err != nil {
		return nil, fmt.Errorf("starting Node: %w", err)
	}
	if _, err := node.replies.ReadString('\n'); err != nil {
		return nil, fmt.Errorf("starting Pyodide in %s: %w", dir, node.process.Wait())
	}
	return node, nil
}

// Exchange implements python.Sandbox. A cancelled run ends the process for good.
func (n *Node) Exchange(ctx context.Context, request python.Request) (string, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	ctx, cancel := context.WithTimeout(ctx, time.Duration(request.Seconds*float64(time.Second))+grace)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = n.process.Process.Kill() })()

	if err := json.NewEncoder(n.jobs).Encode(request); err != nil {
		return "", fmt.Errorf("sending a job to Pyodide: %w", err)
	}
	reply, err := n.replies.ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("the program never ended, or crashed Pyodide: %w", err)
	}
	return reply, nil
}

// Close ends the process.
func (n *Node) Close() {
	_ = n.process.Process.Kill()
	_ = n.process.Wait()
}
