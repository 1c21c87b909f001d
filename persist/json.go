package persist

import (
	"encoding/json"
	"errors"
	"strings"
)

// isJSONObject tells a JSON object from other text that opens with a brace.
func isJSONObject(text string) bool {
	rest, opens := strings.CutPrefix(skipSpace(text), "{")
	return opens && strings.HasPrefix(skipSpace(rest), `"`)
}

// decodeJSON reads the draft's text into a file's struct. After a value of the wrong type it still
// fills the other fields.
func decodeJSON[File othelloFile | questFile | egaroucidFile | egaroucidFacts](d *draft, file *File) *Fault {
	d.rest = skipSpace(d.rest)
	text := trimSpace(d.rest)
	err := json.Unmarshal([]byte(text), file)
	if err == nil {
		d.lineless = true
		return nil
	}
	offset := len(text)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = int(wrong.Offset) - 1
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && int(syntax.Offset) < len(text) {
		offset = int(syntax.Offset) - 1
	} else if ok && !strings.Contains(syntax.Error(), "unexpected end") {
		offset--
	}
	if offset >= len(text) {
		d.rest = ""
		return newFault(CutOff)
	}
	// Quote from the start of the line, which shows the key, unless the line is long.
	from := strings.LastIndexByte(text[:offset], '\n') + 1
	if offset-from > 80 {
		from = offset
	}
	d.rest = d.rest[from:]
	return newFault(Unexpected, d.rest)
}
