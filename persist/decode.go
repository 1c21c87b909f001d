package persist

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// identify finds the format of a file's bytes, and makes the text that its reader takes.
// Whatever changes, each line keeps its number.
func identify(data []byte, path string) (codec, *source, error) {
	if len(data) > MaxFileSize {
		return codec{}, nil, overLimit(TooLarge, MaxFileSize/megabyte)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return codec{}, nil, err
	}
	from := &source{text: string(decoded), path: path}
	if c, known := recognise(binaryCodecs, from.text); known {
		return c, from, nil
	}
	from.text = strings.ReplaceAll(strings.ReplaceAll(from.text, "\r\n", "\n"), "\r", "\n")
	from.recode()
	from.text = unfenced(from.text)
	if c, known := recognise(taggedCodecs, from.text); known {
		return c, from, nil
	}
	from.text = rejoinSquares(plainCharacters(from.text))
	if c, known := recognise(plainCodecs, from.text); known {
		return c, from, nil
	}
	// With no other game, one after a comment sign is meant: it is a heading, or quoted from a program.
	if text := strings.NewReplacer("\n# ", "\n", "\n% ", "\n").Replace("\n" + from.text)[1:]; len(text) < len(from.text) {
		if c, known := recognise(plainCodecs, text); known {
			from.text = text
			return c, from, nil
		}
	}
	return codec{}, nil, from.unrecognised()
}

// recode reads what is not UTF-8 as Windows-1252, which covers the Latin-1 of PGN and SGF.
// It goes by lines, since files of games get joined end to end.
func (s *source) recode() {
	if utf8.ValidString(s.text) {
		return
	}
	var text strings.Builder
	charset, number := sgfCharset(s.text, charmap.Windows1252), 0
	for line := range strings.Lines(s.text) {
		if charset, number = sgfCharset(line, charset), number+1; !utf8.ValidString(line) {
			line, _ = charset.NewDecoder().String(line)
			s.recoded = append(s.recoded, int32(number))
		}
		text.WriteString(line)
	}
	s.text = text.String()
}

// sgfCharset is the encoding that SGF's CA property gives to bytes that are not UTF-8.
func sgfCharset(text string, otherwise encoding.Encoding) encoding.Encoding {
	if _, value, found := strings.Cut(text, "CA["); found {
		name, _, _ := strings.Cut(head(value, 40), "]")
		if charset, err := htmlindex.Get(name); err == nil && charset != unicode.UTF8 {
			return charset
		}
	}
	return otherwise
}

// unfenced takes a file out of the code fence in which a chat or a forum shows it.
func unfenced(text string) string {
	const fence = "```"
	first := strings.Index(head(text, 4096), fence)
	if first < 0 || strings.ContainsAny(text[:first], "[{") {
		return text
	}
	last := strings.LastIndex(text, fence)
	if last < first+len(fence) || (transcript{}).recognise(text[:first]+text[last:]) {
		return text
	}
	inside := text[first+len(fence) : last]
	if language, rest := cutWhile(inside, isLetter); strings.HasPrefix(rest, "\n") && len(language) < 10 {
		inside = rest
	}
	inside = strings.Repeat("\n", strings.Count(text[:first], "\n")) + strings.ReplaceAll(inside, fence, "")
	if _, isFile := recognise(taggedCodecs, inside); isFile || (minho{}).recognise(inside) || (jogadas{}).recognise(inside) {
		return inside
	}
	return text
}

// unrecognised is the fault for text in no known format.
func (s *source) unrecognised() *Fault {
	rest := skipSpace(s.text)
	if rest == "" {
		return newFault(Empty)
	}
	fault := newFault(Unrecognised, rest)
	if len(rest) < 1024 && strings.Contains(rest, "://") {
		fault = newFault(OnlyALink)
	}
	fault.Line = 1 + strings.Count(s.text[:len(s.text)-len(rest)], "\n")
	fault.NotUTF8 = len(s.recoded) > 0 && !isBinary(rest)
	return fault
}

// isBinary allows the one NUL that can end the text of a clipboard.
func isBinary(text string) bool { return strings.Count(head(text, 4096), "\x00") > 1 }
