package policy

// What a call can come to. Any other outcome is treated as permanent.
const (
	Success        = "success"
	RateLimit      = "rate_limit"
	Temporary      = "temporary"
	Authentication = "authentication"
	Validation     = "validation"
	Unknown        = "unknown"
)

// What a policy can decide.
const (
	Retry      = "retry"
	Stop       = "stop"
	Done       = "done"
	Review     = "review"
	DeadLetter = "dead letter"
)

// Retryable reports whether a failure may clear by itself.
func Retryable(outcome string) bool {
	return outcome == RateLimit || outcome == Temporary
}

// Classify retries only a failure that may clear, of a call that is safe to repeat.
func Classify(failure string, replaySafe bool) string {
	if Retryable(failure) && replaySafe {
		return Retry
	}
	return Stop
}

func init() {
	contracts["classify"] = Contract{Answer: func(inputs []any) (any, error) {
		return Classify(textInput(inputs[0]), inputs[1] == true), nil
	}}
}

// textInput reads a value that is not text as "", which no policy recognises.
func textInput(input any) string {
	text, _ := input.(string)
	return text
}
