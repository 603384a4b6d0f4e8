package marking

import (
	"math"
	"strconv"
	"strings"

	"retrylab/app/mentor/match"
)

// MaxWeight is the most that one part can be worth.
const MaxWeight = 1000

// Mark is what a mentor gave one answer.
type Mark struct {
	Level    *int     `json:"level,omitempty"`    // from 0 to Top; nil until it is marked
	Basis    string   `json:"basis,omitempty"`    // of the answer that Level was given to
	Comments []string `json:"comments,omitempty"` // the IDs of saved comments
	Note     string   `json:"note,omitempty"`     // for this student alone
}

// Comment is a remark that is saved to be used again.
type Comment struct {
	ID    string `json:"id"`
	Part  string `json:"part"`
	Text  string `json:"text"`
	Place int    `json:"place"`
}

// Weights holds the weights that the mentor has changed, by part.
type Weights map[string]float64

// Of is what a part is worth.
func (w Weights) Of(part Part) float64 {
	if weight, changed := w[part.ID]; changed {
		return min(max(weight, 0), MaxWeight)
	}
	return part.Weight
}

// ParseWeight reads a weight as it is typed, with any decimal mark or digits.
func ParseWeight(text string) (weight float64, ok bool) {
	whole, fraction, _ := strings.Cut(strings.NewReplacer(",", ".", "٫", ".").Replace(text), ".")
	digits := strings.Join(match.Words(whole), " ") + "." + strings.Join(match.Words(fraction), " ")
	weight, err := strconv.ParseFloat(digits, 64)
	plain := strings.Trim(digits, ".0123456789") == "" && !strings.Contains(text, "-")
	return weight, err == nil && plain && weight <= MaxWeight && len(match.Words(fraction)) <= 1 &&
		len([]rune(strings.TrimSpace(fraction))) <= 2 // "1,000" is not one
}

// Line is one part of a student's total.
type Line struct {
	Part
	Worth   float64
	Known   bool // it has been marked, or checked
	Got, Of int
	Changed bool // the answer is no longer the one that was marked
}

// Points is the line's share of the total.
func (l Line) Points() float64 {
	if l.Of == 0 {
		return 0
	}
	return Round(l.Worth * float64(l.Got) / float64(l.Of))
}

// Total is a student's lines, in the order of Parts.
type Total []Line

// Points adds up the lines. It is not known while a part that counts is unmarked.
func (t Total) Points() (points float64, known bool) {
	for _, line := range t {
		if !line.Known && line.Worth > 0 {
			return 0, false
		}
		points += line.Points()
	}
	return Round(points), t.Worth() > 0
}

// Worth is the best possible total.
func (t Total) Worth() (worth float64) {
	for _, line := range t {
		worth += line.Worth
	}
	return Round(worth)
}

// Changed reports whether a mark that counts was given to other writing.
func (t Total) Changed() bool {
	for _, line := range t {
		if line.Changed && line.Worth > 0 {
			return true
		}
	}
	return false
}

// Round keeps two decimals, so that the parts that are shown add up to the total.
func Round(points float64) float64 { return math.Round(points*100) / 100 }
