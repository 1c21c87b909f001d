package persist

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var invisibles = strings.NewReplacer("\u200B", "", "\u2060", "", "\u00AD", "", "\uFE0F", "", "\uFE0E", "")

// plainCharacters turns full-width letters and digits into ordinary ones, and drops the invisible
// marks with which web pages break a long word.
func plainCharacters(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	if mixesDigitWidths(text) {
		text = padWideCells(text)
	}
	return invisibles.Replace(width.Fold.String(text))
}

func isWideDigit(r rune) bool { return '０' <= r && r <= '９' }

// mixesDigitWidths spots the Japanese score sheet in which every cell is one full-width digit or two
// narrow ones, with nothing between them.
func mixesDigitWidths(text string) bool {
	var last rune
	for _, r := range text {
		if isWideDigit(last) && '0' <= r && r <= '9' || isWideDigit(r) && '0' <= last && last <= '9' {
			return true
		}
		last = r
	}
	return false
}

var anySquare = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-hA-H][1-8]`) })

// padWideCells keeps such a sheet's cells apart and in their columns once they are narrow.
func padWideCells(text string) string {
	var padded strings.Builder
	for line := range strings.Lines(text) {
		hasSquares := anySquare().MatchString(width.Fold.String(line))
		for _, r := range line {
			if !hasSquares && r >= utf8.RuneSelf && (width.LookupRune(r).Kind() == width.EastAsianFullwidth || cellOf(r) != notACell) {
				padded.WriteByte(' ')
			}
			padded.WriteRune(r)
		}
	}
	return padded.String()
}

// rejoinSquares mends a transcript that was wrapped between a square's letter and its digit.
func rejoinSquares(text string) string {
	var mended []byte
	end := -1
	for line := range strings.Lines(text) {
		end += len(line)
		if len(line) < 8 || end+1 >= len(text) || !isDigit(text[end+1]) {
			continue
		}
		_, after := leadingSquares(text[end+2:min(end+4, len(text))], nil)
		if _, rest := leadingSquares(text[end-5:end]+text[end+1:end+2], nil); rest == "" && (after == "" || after[0] == '\n') {
			if mended == nil {
				mended = []byte(text)
			}
			mended[end], mended[end+1] = text[end+1], '\n'
		}
	}
	if mended == nil {
		return text
	}
	return string(mended)
}
