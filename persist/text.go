package persist

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// Printable makes text from a file safe to show on one line: control characters become spaces.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// excerpt is the beginning of text's first line, for quoting in a message. What would be invisible
// is spelled out, since it may be the very thing at fault.
func excerpt(text string) string {
	const longest = 24
	line, _, _ := strings.Cut(head(text, 4*longest+4), "\n")
	var quoted []rune
	for _, r := range strings.Trim(line, " \t") {
		if len(quoted) >= longest {
			return string(quoted) + "…"
		}
		if unicode.IsPrint(r) {
			quoted = append(quoted, r)
		} else {
			quoted = append(quoted, []rune(strings.Trim(strconv.QuoteRune(r), "'"))...)
		}
	}
	return string(quoted)
}

func head(text string, size int) string { return text[:min(len(text), size)] }

// isSpace also takes the invisible characters that pasting and joining files leave behind.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' || r == '\x1a'
}

func skipSpace(text string) string {
	for text != "" && (text[0] == ' ' || text[0] == '\n') {
		text = text[1:]
	}
	if text == "" || text[0] > ' ' && text[0] <= '~' {
		return text
	}
	return strings.TrimLeftFunc(text, isSpace)
}

func trimSpace(text string) string { return strings.TrimRightFunc(skipSpace(text), isSpace) }

// filledLines yields each line that is not blank, trimmed, with its offset in text.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for rest := skipSpace(text); rest != ""; rest = skipSpace(rest) {
			offset := len(text) - len(rest)
			var line string
			line, rest, _ = strings.Cut(rest, "\n")
			if !yield(offset, trimSpace(line)) {
				return
			}
		}
	}
}

// firstLine is as much of the first line that is not blank as recognition needs.
func firstLine(text string) string {
	line, _, _ := strings.Cut(head(skipSpace(text), 1024), "\n")
	return trimSpace(line)
}

func hasPrefixFold(text, prefix string) bool {
	return strings.EqualFold(head(text, len(prefix)), prefix)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isAlphanumeric(b byte) bool { return isLetter(b) || isDigit(b) }

// cutWhile splits text after its leading bytes of one class.
func cutWhile(text string, inClass func(byte) bool) (run, rest string) {
	i := 0
	for i < len(text) && inClass(text[i]) {
		i++
	}
	return text[:i], text[i:]
}
