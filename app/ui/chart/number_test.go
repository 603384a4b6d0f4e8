package chart

import "testing"

func TestNumber(t *testing.T) {
	for want, got := range map[string]string{
		"0": Number(0, 1), "100": Number(100, 2), "1,000": Number(999.96, 1), "2.5": Number(2.5, 2),
		"1,234,568": Number(1234567.89, 1),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRoundUp(t *testing.T) {
	for value, want := range map[float64]float64{0: 1, 1.1: 2, 9: 10, 100: 100, 1690: 2000, 62288: 70000} {
		if got := RoundUp(value); got != want {
			t.Errorf("RoundUp(%v) = %v, want %v", value, got, want)
		}
	}
}
