package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"retrylab/app/build/practice"
)

func practise(args []string) error {
	var session practice.Session
	flags := flag.NewFlagSet("practice", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.IntVar(&session.Port, "port", 8090, "")
	flags.Uint64Var(&session.Seed, "seed", 1, "")
	flags.DurationVar(&session.Down, "down", 2*time.Second, "")
	for len(args) > 0 { // Flags may follow replies.
		if err := flags.Parse(args); err != nil {
			return fmt.Errorf("%w: %w", errUsage, err)
		}
		if args = flags.Args(); len(args) > 0 {
			session.Replies, args = append(session.Replies, args[0]), args[1:]
		}
	}
	if session.Down <= 0 {
		return fmt.Errorf("%w: -down is a length of time, such as 5s", errUsage)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return session.Run(ctx, os.Stdout)
}
