// Package text puts everything that the window says into the user's language.
// The English text is the key, and translations/ has a file for each other language.
package text

import (
	"embed"
	"encoding/json"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"othello/persist"
)

//go:embed translations/*.json
var translations embed.FS

var (
	spoken  = language.English
	printer = message.NewPrinter(spoken)
)

// Use selects the language, by a tag such as "pt-BR". Call it before building the window.
// A regional file holds only what differs from its language's, and anything missing is English.
func Use(locale string) {
	tag := language.Make(locale)
	base, _ := tag.Base()
	region, _ := tag.Region()
	messages := catalog.NewBuilder()
	spoken = language.English
	for _, name := range []string{base.String(), base.String() + "-" + region.String()} {
		for english, translated := range load(name) {
			spoken = tag
			_ = messages.SetString(tag, english, translated) // plain strings always compile
		}
	}
	printer = message.NewPrinter(spoken, message.Catalog(messages))
}

// Language is one that the window speaks, under its own name.
type Language struct{ Tag, Name string }

// Languages lists them all.
func Languages() []Language {
	return []Language{{"en", "English"}, {"fr", "Français"}, {"pt-PT", "Português"}, {"pt-BR", "Português (Brasil)"}, {"ja", "日本語"}}
}

// load is empty for a language that we do not have.
func load(name string) (messages map[string]string) {
	if data, err := translations.ReadFile("translations/" + name + ".json"); err == nil {
		_ = json.Unmarshal(data, &messages) // the tests parse every file
	}
	return messages
}

// T translates a format and fills it in, as fmt.Sprintf does.
// A translation may take the arguments in another order, as in "%[2]d … %[1]s".
func T(format string, args ...any) string { return printer.Sprintf(format, args...) }

// N is T with the format that the language's rules choose for the count: French says "0 partie".
func N(count int, one, other string, args ...any) string {
	if plural.Cardinal.MatchPlural(spoken, max(count, -count), 0, 0, 0, 0) == plural.One {
		return T(one, args...)
	}
	return T(other, args...)
}

// Plain makes text from a file fit to show: one line, of at most limit characters.
func Plain(foreign string, limit int) string {
	const slack = 16 // for characters of several bytes, and runs of spaces
	foreign = foreign[:min(len(foreign), slack*(limit+100))]
	var line []rune
	for word := range strings.FieldsSeq(persist.Printable(foreign)) {
		for _, r := range " " + word {
			if line = append(line, r); len(line) > limit+1 {
				return string(line[1:limit]) + "…"
			}
		}
	}
	return strings.TrimPrefix(string(line), " ")
}

// Path makes a file's name or path fit to show. A long one keeps its end, which says the most.
func Path(path string) string {
	const longest = 72
	line := []rune(Plain(path, len(path)))
	if len(line) > longest {
		return "…" + string(line[len(line)-longest+1:])
	}
	return string(line)
}
