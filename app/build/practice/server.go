// Package practice puts the lessons' flaky payment service on a real port of this computer, for real scripts to call.
package practice

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"retrylab/exercises/payments"
)

const (
	maxRequest  = 1 << 20 // bytes, headers included
	readingTime = 30 * time.Second
)

// Options say how a Server fails, and who hears of it. The functions are called one at a time, and must not block.
type Options struct {
	Port   int // 0 picks a free one
	Script payments.Script
	// OnCall hears of each call before its client does.
	OnCall func(payments.Call)
	// OnDown hears that the port has closed, for a refused connection. The server cannot see a call that
	// it refuses, so the port stays closed until someone calls reopen.
	OnDown func(reopen func() error)
}

// Server speaks HTTP itself, as it must be able to break a connection in each of the script's ways.
type Server struct {
	options Options
	address string

	mutex    sync.Mutex
	service  *payments.Service
	listener net.Listener // nil while the port is closed
	closed   bool
}

// Start listens on loopback alone.
func Start(options Options) (*Server, error) {
	s := &Server{options: options, service: payments.NewService(options.Script)}
	s.address = net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.listen(); err != nil {
		return nil, err
	}
	s.address = s.listener.Addr().String()
	return s, s.followScript()
}

// URL is the server's address, with no path. It takes payments at any.
func (s *Server) URL() string { return "http://" + s.address }

// Close stops listening, and sums up the ledger.
func (s *Server) Close() payments.Totals {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	s.stopListening()
	return s.service.Totals
}

func (s *Server) listen() error {
	listener, err := net.Listen("tcp", s.address)
	if err != nil {
		return err
	}
	s.listener = listener
	go func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			} else if err == nil {
				go s.answer(conn.(*net.TCPConn))
			}
		}
	}()
	return nil
}

func (s *Server) stopListening() {
	if s.listener != nil {
		_ = s.listener.Close() // It fails only if it is closed already.
		s.listener = nil
	}
}

// followScript opens or closes the port, as the upcoming reply needs.
func (s *Server) followScript() error {
	if s.service.Upcoming().Fault == payments.Refused {
		s.stopListening()
		s.options.OnDown(s.reopen)
	} else if s.listener == nil {
		return s.listen()
	}
	return nil
}

func (s *Server) reopen() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return nil
	}
	s.service.Skip()
	return s.followScript()
}

// serve enters a call in the ledger, and says what it meets.
func (s *Server) serve(request payments.Request, complaint string) payments.Reply {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.listener == nil { // It connected just before the port closed.
		return payments.Reply{Fault: payments.Reset}
	}
	call := s.service.Serve(request)
	if complaint != "" {
		call.Reply.Complaint = complaint + " " + call.Reply.Complaint
	}
	s.options.OnCall(call)
	_ = s.followScript() // With the port open, it can only close it.
	return call.Reply
}

// answer drops its errors: each means that the client has gone.
func (s *Server) answer(conn *net.TCPConn) {
	defer func() { _ = conn.Close() }()
	_ = conn.SetReadDeadline(time.Now().Add(readingTime))
	limited := &io.LimitedReader{R: conn, N: maxRequest}
	reader := bufio.NewReader(limited)
	if _, err := reader.Peek(1); err != nil {
		return
	}
	request, complaint := read(reader, conn)
	if complaint != "" && limited.N == 0 {
		complaint = fmt.Sprintf("The request is over %d bytes.", maxRequest)
	}
	switch reply := s.serve(request, complaint); reply.Fault {
	case payments.Reset:
		_ = conn.SetLinger(0)
		return
	case payments.Timeout:
		_ = conn.SetReadDeadline(time.Time{})
	default:
		_, _ = io.WriteString(conn, reply.Wire())
		_ = conn.CloseWrite()
	}
	// Closing with bytes unread would reset the connection, and lose the reply.
	_, _ = io.Copy(io.Discard, conn)
}

// read gives as much of a request as it can, and what is wrong with it.
func read(reader *bufio.Reader, client io.Writer) (request payments.Request, complaint string) {
	const tlsHandshake = 0x16
	if first, _ := reader.Peek(1); first[0] == tlsHandshake {
		return request, "This service speaks http, not https."
	}
	message, err := http.ReadRequest(reader)
	if err != nil {
		return request, "That was not an HTTP request."
	}
	request.Method, request.Key = message.Method, message.Header.Get("Idempotency-Key")
	if message.Header.Get("Expect") == "100-continue" {
		_, _ = io.WriteString(client, "HTTP/1.1 100 Continue\r\n\r\n")
	}
	body, err := io.ReadAll(message.Body)
	var payment map[string]any
	switch {
	case message.Method != http.MethodPost:
		return request, "The method was not POST."
	case err != nil:
		return request, "The body was cut short."
	case json.Unmarshal(body, &payment) != nil:
		return request, "The body was not a JSON object."
	}
	if request.PaymentID, _ = payment["id"].(string); request.PaymentID == "" {
		return request, "The id was missing, empty or not text."
	}
	return request, ""
}
