package pyruntime

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"retrylab/checks/python"
)

// Node is the browser's sandbox, limits included, in a Node process. It is no
// security boundary: use it only on the project's own programs.
type Node struct {
	mutex   sync.Mutex
	process *exec.Cmd
	jobs    *json.Encoder
	replies *json.Decoder
	loaded  []string // the files that its jobs have needed
}

// StartNode builds the runtime if need be, and starts it.
func StartNode() (*Node, error) {
	dir, err := Build()
	if err != nil {
		return nil, err
	}
	process := exec.Command("node", filepath.Join(dir, nodeScript), dir)
	process.Stderr = os.Stderr
	jobs, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, fmt.Errorf("starting Node: %w", err)
	}
	return &Node{process: process, jobs: json.NewEncoder(jobs), replies: json.NewDecoder(replies)}, nil
}

// Exchange implements python.Sandbox. A cancelled run ends the process for good.
func (n *Node) Exchange(ctx context.Context, request python.Request) (string, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	defer context.AfterFunc(ctx, func() { _ = n.process.Process.Kill() })()

	if err := n.jobs.Encode(request); err != nil {
		return "", fmt.Errorf("sending a job to Pyodide: %w", err)
	}
	var answer struct {
		Reply  string
		Loaded []string
	}
	if err := n.replies.Decode(&answer); err != nil {
		return "", fmt.Errorf("waiting for Pyodide: %w", err)
	}
	n.loaded = answer.Loaded
	return answer.Reply, nil
}

// Close ends the process.
func (n *Node) Close() {
	_ = n.process.Process.Kill()
	_ = n.process.Wait()
}
