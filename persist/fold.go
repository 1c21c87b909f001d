package persist

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold makes names compare without regard to case or accents: "Lévy" and "LEVY" are both "levy".
func Fold(text string) string {
	var bare strings.Builder
	bare.Grow(len(text))
	for _, r := range norm.NFKD.String(text) {
		if r = unicode.ToLower(r); r <= unicode.MaxASCII {
			bare.WriteRune(r)
		} else if !unicode.Is(unicode.Mn, r) {
			bare.WriteString(plainSpelling(r))
		}
	}
	return bare.String()
}

// plainSpelling covers the letters that Unicode does not split into a base and an accent.
func plainSpelling(r rune) string {
	switch r {
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ', 'ð':
		return "d"
	case 'ı':
		return "i"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ß':
		return "ss"
	case 'ς':
		return "σ"
	}
	return string(r)
}
