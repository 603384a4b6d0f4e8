package policy

import "retrylab/exercises/words"

// Status turns an HTTP status code into the outcome that the other policies read.
func Status(code int) string {
	switch code {
	case 429:
		return RateLimit
	case 408, 500, 502, 503, 504:
		return Temporary
	case 401, 403:
		return Authentication
	case 400, 422:
		return Validation
	}
	if code >= 200 && code <= 299 {
		return Success
	}
	return Unknown
}

func init() {
	contracts["status"] = Contract{Answer: func(inputs []any) (any, error) {
		code, ok := inputs[0].(int64)
		if !ok {
			return nil, words.New("contract.status")
		}
		return Status(int(code)), nil
	}}
}
