package persist

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longestRow bounds a grid's line in bytes, with the text beside it.
const longestRow = 400

// token is a cell's sign, a number, a bar or a word in a line. The zero value is a blank cell.
type token struct {
	text string
	// middle is its place in the line, in half characters.
	middle int
}

// sign is what a token has in a diagram. Score sheets draw Black as ## and White as ().
func (t token) sign() rune {
	sign, size := utf8.DecodeRuneInString(t.text)
	switch {
	case t.text == "":
		return '-'
	case t.text == "()":
		return 'O'
	case size == len(t.text) || t.text[:size] == t.text[size:]:
		return sign
	}
	return utf8.RuneError
}

// number is what a token has in a score sheet, where 0 stands for no move.
func (t token) number() (n int, ok bool) {
	if t.text == "" || len(t.text) > 2 || !isDigit(t.text[0]) || !isDigit(t.text[len(t.text)-1]) {
		return 0, false
	}
	n, err := strconv.Atoi(t.text)
	return n, err == nil
}

func (t token) isCell() bool {
	_, isNumber := t.number()
	return isNumber || cellOf(t.sign()) != notACell
}

// isBar takes what divides cells that may be blank: drawn lines, and a spreadsheet's separators.
func (t token) isBar() bool { return t.text != "" && len(t.text) <= 3 && isBar(t.sign()) }

func isBar(r rune) bool {
	return r == '|' || r == ',' || r == '\t' || r == ';' || r == '[' || r == ']' || r == '│' || r == '┃' || r == '║'
}

// appendTokens cuts a line into tokens.
func appendTokens(tokens []token, line string) []token {
	afterGap := true
	for column := 0; line != ""; {
		text := leadingToken(line, afterGap)
		first, _ := utf8.DecodeRuneInString(text)
		length := utf8.RuneCountInString(text)
		line = line[len(text):]
		switch {
		case first != '\t' && isSpace(first), len(text) == 1 && strings.ContainsAny(text, `()"':`):
		case first == ']' && strings.HasPrefix(line, "["):
		case first == '.' && column > 0 && len(tokens) == 1 && !afterGap && isDigit(tokens[0].text[0]) && strings.HasPrefix(line, " "):
		case first > unicode.MaxLatin1 && unicode.Is(unicode.No, first): // ⑫
			tokens = append(tokens, token{norm.NFKC.String(text), 2*column + length})
		default:
			tokens = append(tokens, token{text, 2*column + length})
		}
		column, afterGap = column+length, isSpace(first) || isBar(first)
	}
	return tokens
}

// leadingToken takes digits in pairs, since a sheet may run its numbers together.
func leadingToken(line string, afterGap bool) string {
	word, _ := cutWhile(line, isAlphanumeric)
	digits, letters := cutWhile(word, isDigit)
	_, size := utf8.DecodeRuneInString(line)
	switch {
	case strings.TrimLeft(strings.TrimLeft(letters, "XOBWxobw"), "0123456789") != "":
		return word
	case digits != "":
		return digits[:2-len(digits)%2]
	case strings.HasPrefix(line, "()"), strings.HasPrefix(line, "##") && (!afterGap || strings.HasPrefix(line, "##(")) && !strings.ContainsAny(line, "-.Oo"):
		return line[:2]
	case afterGap && len(line) > 1 && line[0] == line[1] && cellOf(rune(line[0])) != notACell &&
		(len(line) == 2 || line[2] == ' ' || isBar(rune(line[2]))):
		return line[:2]
	}
	return line[:size]
}

// showsCells reports whether a line has a row's worth of cells, or the letters of the columns.
func showsCells(line string) bool {
	line = strings.TrimSuffix(head(line, longestRow), "\n")
	if _, isHeading := readHeading(line); isHeading {
		return true
	}
	inARow := 0
	for _, t := range appendTokens(nil, line) {
		if inARow++; !t.isCell() && !t.isBar() {
			inARow = 0
		} else if inARow == 8 {
			return true
		}
	}
	return false
}

// isRule reports whether a line is blank, or drawn between or around the rows.
func isRule(line string) bool {
	strokes, bars := 0, 0
	for _, r := range line {
		switch {
		case isBar(r):
			bars++
		case strings.ContainsRune("-+=_", r) || '─' <= r && r <= '╿':
			strokes++
		case !isSpace(r) && r != ':' && r != '>':
			return false
		}
	}
	// A sheet's row may be eight times "--".
	return strokes > 8 && (strokes != 16 || strings.Count(line, "--") != 8 || strings.Contains(line, "---")) || strokes+bars == 0
}

// heading is the line that names a grid's columns.
type heading struct {
	// first and last are the middles of the outer names, and reversed says that h is on the left.
	first, last int
	reversed    bool
}

func readHeading(line string) (h heading, found bool) {
	const reversed = "hgfedcba"
	for _, names := range [...]string{"abcdefgh", reversed, "12345678", "01234567"} {
		seen, column := 0, 0
		for _, r := range line {
			switch column++; {
			case r > unicode.MaxASCII || !isAlphanumeric(byte(r)):
			case byte(r)|0x20 != names[seen]:
				seen = -1
			case seen == 0:
				h.first, seen = 2*column-1, 1
			case seen == 7:
				return heading{h.first, 2*column - 1, names == reversed}, true
			default:
				seen++
			}
			if seen < 0 {
				break
			}
		}
	}
	return heading{}, false
}
