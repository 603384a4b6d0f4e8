package match

import (
	"slices"
	"strings"
	"unicode"
)

// Each group is a plain letter, and then the letters that people type it for.
const lookalikes = "aàáâãäåāăạ bɓ cçč dɗḍ eèéêëēẹẽɛǝ gğ iìíîïīịĩı kƙ mḿ nñńǹṅŋ oòóôõöøōọɔ sṣšş uùúûüūụũ yýÿƴ zž " +
	"اأإآٱ يىیئ هة وؤ كک 0٠ 1١ 2٢ 3٣ 4٤ 5٥ 6٦ 7٧ 8٨ 9٩"

var plainLetters map[rune]rune

func plain(r rune) rune {
	if r < unicode.MaxASCII {
		return r
	}
	if plainLetters == nil {
		plainLetters = map[rune]rune{}
		for _, group := range strings.Fields(lookalikes) {
			letters := []rune(group)
			for _, letter := range letters {
				plainLetters[letter] = letters[0]
			}
		}
	}
	if letter, known := plainLetters[r]; known {
		return letter
	}
	if unicode.IsMark(r) || r == 'ـ' {
		return -1
	}
	return r
}

// Words splits text into words without capitals, accents or punctuation.
func Words(text string) []string {
	return strings.FieldsFunc(strings.Map(plain, strings.ToLower(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// nameKey is the same for "OKAFOR, Zoë" and "Zoe Okafor".
func nameKey(name string) string {
	words := Words(name)
	slices.Sort(words)
	return strings.Join(words, " ")
}

// numberKey ignores punctuation, and the leading zeros that a spreadsheet drops.
func numberKey(number string) string { return strings.TrimLeft(strings.Join(Words(number), ""), "0") }

// Related reports whether two names share a word, or one of them is blank.
func Related(a, b string) bool {
	first, second := Words(a), Words(b)
	return len(first) == 0 || len(second) == 0 ||
		slices.ContainsFunc(first, func(word string) bool { return slices.Contains(second, word) })
}

// within reports whether one name is the other with words left out.
func within(a, b string) bool {
	short, long := Words(a), Words(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	return !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
}
