package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/launcher"
)

// PlainHost is a made-up name for loopback. The browser treats it as it would
// a classroom server: not a secure origin.
const PlainHost = "classroom.test"

// Options says how to start a browser.
type Options struct {
	// Flags are added to Chrome's command line.
	Flags []string
	// Preferences is the JSON of a new profile's settings.
	Preferences string
	// Unwatched leaves requests unrecorded, as recording them takes time.
	Unwatched bool
}

// Browser is one Chrome with a profile of its own on disk.
type Browser struct {
	Rod *rod.Browser
	// Profile is the folder that holds all it stores.
	Profile string
	t       testing.TB
	options Options
	process *exec.Cmd
	pipe    *pipe
	hangUp  func() // fails every call to it, which rod does not do for one that crosses its death
	pages   []*Page
}

// Launch starts a browser with an empty profile, until the test ends.
func Launch(t testing.TB, options Options) *Browser {
	t.Helper()
	b := start(t, t.TempDir(), options)
	t.Cleanup(b.quit)
	return b
}

// Tab opens an empty tab whose Go visits the lab at home: Server.URL("") or SingleFile.
func (b *Browser) Tab(home string) *Page {
	b.t.Helper()
	return b.newPage(b.t, home)
}

// Restart quits the browser and starts it again on the same profile.
func (b *Browser) Restart() {
	b.t.Helper()
	for _, page := range b.pages {
		page.Close()
	}
	b.quit()
	must(b.t, b.run())
}

func start(t testing.TB, dir string, options Options) *Browser {
	t.Helper()
	if options.Preferences != "" {
		must(t, os.MkdirAll(filepath.Join(dir, "Default"), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, "Default", "Preferences"), []byte(options.Preferences), 0o644))
	}
	b := &Browser{t: t, Profile: dir, options: options}
	must(t, b.run())
	return b
}

func findChrome() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return path, nil
	}
	if path, found := launcher.LookPath(); found {
		return path, nil
	}
	return "", errors.New("no Chrome or Chromium on PATH: install one, or set CHROME to its path")
}

func (b *Browser) flags() []string {
	flags := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + b.Profile, "--no-startup-window",
		"--no-first-run", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--disable-extensions",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-breakpad",
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--password-store=basic",
		"--use-mock-keychain", "--hide-scrollbars", "--no-proxy-server",
		// Whatever a page asks for, nothing leaves this computer.
		"--host-resolver-rules=MAP " + PlainHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chrome will not start as root with it.
	}
	return append(flags, b.options.Flags...)
}

// run speaks to Chrome over a pipe, so that it quits even if the tests crash.
func (b *Browser) run() error {
	chrome, err := findChrome()
	if err != nil {
		return err
	}
	chromeReads, weWrite, err := os.Pipe()
	if err != nil {
		return err
	}
	weRead, chromeWrites, err := os.Pipe()
	if err != nil {
		return err
	}
	b.process = exec.Command(chrome, b.flags()...)
	b.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // for Freeze
	b.process.ExtraFiles = []*os.File{chromeReads, chromeWrites}
	// Wait then also waits for the child processes that share this output.
	b.process.Stderr, b.process.WaitDelay = new(bytes.Buffer), 10*time.Second
	if err := errors.Join(b.process.Start(), chromeReads.Close(), chromeWrites.Close()); err != nil {
		return err
	}
	b.pipe = &pipe{weWrite, bufio.NewReader(weRead)}
	line, hangUp := context.WithCancel(context.Background())
	b.hangUp = hangUp
	b.Rod = rod.New().Context(line).ControlURL("").Client(cdp.New().Start(b.pipe)).NoDefaultDevice()
	b.pages = nil
	return b.Rod.Connect()
}

func (b *Browser) quit() {
	stuck := time.AfterFunc(patience, func() { _ = b.process.Process.Kill() })
	defer stuck.Stop()
	_ = b.Rod.Timeout(patience).Close() // Chrome may be gone before it answers.
	b.hangUp()
	_ = b.pipe.out.Close()
	_ = b.process.Wait()
}

// pipe carries DevTools messages, each ended by a zero byte.
type pipe struct {
	out *os.File
	in  *bufio.Reader
}

func (p *pipe) Send(message []byte) error {
	_, err := p.out.Write(append(message, 0))
	return err
}

func (p *pipe) Read() ([]byte, error) {
	message, err := p.in.ReadBytes(0)
	return bytes.TrimSuffix(message, []byte{0}), err
}
