// Command retrylab serves the lab, writes it out as a static site, or runs the practice server.
// `make dist` builds it with the site inside; otherwise it builds the site from the checkout.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/pkg/browser"

	"retrylab/app/build/serve"
)

const usage = `Retry Lab

  retrylab                     serve the lab, and open it in a browser
  retrylab serve               serve the lab to this computer
  retrylab serve -classroom    serve it to everyone on this network
  retrylab serve -port 9000    use another port than 8080
  retrylab export DIR          write the static site into DIR

  retrylab practice            a flaky payment service, for trying a script
  retrylab practice -seed 7    fail in another random order
  retrylab practice REPLY...   reply in this order, and repeat the last
      A reply is a 2xx, 4xx or 5xx status, "429 Retry-After: 5", timeout,
      dropped, reset or refused. -port moves it from 8090. -down 5s sets
      how long each refused closes the port.
`

const usualPort = 8080

var errUsage = errors.New("not understood")

var commands = map[string]func(args []string) error{"serve": serveSite, "export": exportSite, "practice": practise}

func main() {
	switch err := run(os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case errors.Is(err, errUsage):
		fmt.Fprintf(os.Stderr, "retrylab: %v\n\n%s", err, usage)
		os.Exit(2)
	case err != nil:
		fmt.Fprintln(os.Stderr, "retrylab:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return openSite()
	}
	if slices.ContainsFunc(args, asksForHelp) {
		return flag.ErrHelp
	}
	command, known := commands[args[0]]
	if !known {
		return fmt.Errorf("%w: %s", errUsage, args[0])
	}
	return command(args[1:])
}

func asksForHelp(arg string) bool {
	return arg == "help" || arg == "-h" || arg == "-help" || arg == "--help"
}

// openSite is for a double click. Its ports are fixed, since a browser keeps saved work by port.
func openSite() error {
	files, err := loadSite()
	if err != nil {
		return err
	}
	return serve.Open(files, []int{usualPort, 8081, 8082, 8083, 0}, browser.OpenURL, os.Stdout)
}

func serveSite(args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	port := flags.Int("port", usualPort, "")
	classroom := flags.Bool("classroom", false, "")
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w: %w", errUsage, err)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%w: serve takes only flags", errUsage)
	}
	files, err := loadSite()
	if err != nil {
		return err
	}
	return serve.Listen(files, *port, *classroom, os.Stdout)
}

func exportSite(args []string) error {
	if len(args) != 1 || strings.HasPrefix(args[0], "-") {
		return fmt.Errorf("%w: export takes one folder", errUsage)
	}
	files, err := loadSite()
	if err != nil {
		return err
	}
	if err := files.Export(args[0]); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s\n", len(files), args[0])
	return nil
}
