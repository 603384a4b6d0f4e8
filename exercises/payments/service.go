package payments

// Request is what the service reads from a call.
type Request struct {
	Method    string
	Key       string // its Idempotency-Key header
	PaymentID string // "" unless the body is a JSON object whose "id" is text
}

// Effect is what a call did to the ledger.
type Effect int

// The effects.
const (
	NotCharged   Effect = iota
	Charged             // for the first time
	Recognised          // as a repeat, by its key
	ChargedAgain        // a double charge
	Mistaken            // for a repeat of another payment that had the same key, and so never charged
)

// Call is one line of the ledger.
type Call struct {
	Request
	Reply  Reply
	Effect Effect
}

// Totals sums up the ledger. Charges include the double ones.
type Totals struct {
	Calls, Charges, Doubles int
}

// Service follows a script and keeps a ledger. It is not safe for concurrent use.
type Service struct {
	Totals
	script   Script
	position int
	paid     map[string]bool
	keys     map[string]string // the payment that each was first charged for
}

// NewService has an empty ledger.
func NewService(script Script) *Service {
	return &Service{script: script, paid: map[string]bool{}, keys: map[string]string{}}
}

// Upcoming is what the next good request will meet.
func (s *Service) Upcoming() Reply { return s.script(s.position) }

// Skip moves past the upcoming reply, with no call in the ledger.
func (s *Service) Skip() { s.position++ }

// BadRequest answers a call that is not a payment.
var BadRequest = Reply{Status: 400,
	Complaint: `Send a POST whose body is a JSON object with a text "id", such as {"id": "pay-101", "amount": 500}.`}

// Serve takes one call. A bad request gets a 400, and uses up none of the script.
func (s *Service) Serve(request Request) Call {
	s.Calls++
	call := Call{Request: request, Reply: s.Upcoming()}
	if call.Reply.Fault != Refused && (request.Method != "POST" || request.PaymentID == "") {
		call.Reply = BadRequest
		return call
	}
	s.Skip()
	if call.Reply.pays() {
		call.Effect = s.charge(request)
	}
	return call
}

func (s *Service) charge(request Request) Effect {
	if owner, known := s.keys[request.Key]; known && owner == request.PaymentID {
		return Recognised
	} else if known {
		return Mistaken
	}
	if request.Key != "" {
		s.keys[request.Key] = request.PaymentID
	}
	s.Charges++
	if s.paid[request.PaymentID] {
		s.Doubles++
		return ChargedAgain
	}
	s.paid[request.PaymentID] = true
	return Charged
}
