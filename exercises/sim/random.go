package sim

import "math"

// stream is one client's random numbers.
//
// Two things would make results differ between processors. The compiler may fuse
// x*y + z into one instruction that rounds once: an explicit float64(x*y)
// forbids that. And math.Log and math.Exp have assembly versions: only
// operations that IEEE 754 defines exactly are used here.
type stream struct{ state uint64 }

func newStream(seed, run, client int) stream {
	scrambler := stream{uint64(seed)<<32 | uint64(run)<<clientBits | uint64(client)}
	return stream{scrambler.next()}
}

// next is SplitMix64. math/rand's PCG needs 128-bit products, which wasm lacks.
func (s *stream) next() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := (s.state ^ s.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// uniform is in [0, 1).
func (s *stream) uniform() float64 {
	return float64(float64(int64(s.next()>>11)) / (1 << 53))
}

func (s *stream) between(low, high instant) instant {
	return low + instant(s.uniform()*float64(high-low))
}

func (s *stream) chance(percent int) bool { return s.uniform()*100 < float64(percent) }

// draw is one of the Draws values that a jitter function is given.
func (s *stream) draw() float64 { return Draw(int(s.uniform() * Draws)) }

// normals gives two independent standard normal numbers, by the polar method.
func (s *stream) normals() (float64, float64) {
	for {
		x, y := float64(2*s.uniform())-1, float64(2*s.uniform())-1
		if square := float64(x*x) + float64(y*y); square > 0 && square < 1 {
			scale := math.Sqrt(-2 * logarithm(square) / square)
			return x * scale, y * scale
		}
	}
}

// logarithm is the natural logarithm to 11 digits, from the series for artanh.
func logarithm(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = float64(2*fraction), exponent-1
	}
	z := (fraction - 1) / (fraction + 1)
	sum := 0.0
	for _, coefficient := range [...]float64{2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2} {
		sum = float64(sum*z*z) + coefficient
	}
	return float64(sum*z) + float64(float64(exponent)*math.Ln2)
}
