// Package e2e tests the built lab in a real browser, as its users meet it.
package e2e

import (
	"testing"

	"retrylab/app/test/browsertest"
)

func TestMain(m *testing.M) {
	browsertest.Main(m)
}
