package intake

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Stem is a file's own name, without its ending.
func Stem(path string) string {
	name, _ := cutEnding(path[strings.LastIndex(path, "/")+1:])
	return name
}

// Ending is what follows the last dot of a file's name, in small letters.
func Ending(path string) string {
	_, ending := cutEnding(path)
	return strings.ToLower(ending)
}

func cutEnding(path string) (rest, ending string) {
	if dot := strings.LastIndex(path, "."); dot > strings.LastIndex(path, "/")+1 {
		return path[:dot], path[dot+1:]
	}
	return path, ""
}

// byAge orders paths by name, but puts "work (1).ipynb" after "work.ipynb", as a browser saved it later.
func byAge(a, b string) int {
	first, _ := cutEnding(a)
	second, _ := cutEnding(b)
	return cmp.Compare(first, second)
}

// dosLetters are those from byte 0x80 on, in which Windows' Explorer writes a zip's names in Western languages.
const dosLetters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ"

// entryName mends a name whose zip did not say that it is UTF-8, which leaves a character for each byte.
// A Mac writes UTF-8 all the same. Windows writes dosLetters, and has written backslashes.
func entryName(name string) string {
	var raw []byte
	for _, r := range name {
		raw = append(raw, byte(r))
	}
	if utf8.Valid(raw) && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		name = string(raw)
	}
	letters := []rune(dosLetters)
	return strings.Map(func(r rune) rune {
		if place := int(r) - utf8.RuneSelf; place >= 0 && place < len(letters) {
			return letters[place]
		}
		return r
	}, strings.ReplaceAll(name, `\`, "/"))
}

func hidden(path string) bool {
	return slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool {
		return name == "" || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini" ||
			name[0] == '.' && name != "." && name != ".."
	})
}

// FileName makes a name safe in a path on any system, and in Moodle's, where an underscore ends it.
func FileName(name string) string {
	const longest = 60
	safe := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`_/\:*?"<>|~.`, r) {
			return ' '
		}
		return r
	}, name))
	return strings.Join(strings.Fields(string(safe[:min(len(safe), longest)])), " ")
}
