package text

import (
	"context"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/ai/outside"
	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/explore"
	"othello/persist/home"
)

// englishStrings finds every literal that the window's source passes to T or N, and what the lower layers report.
func englishStrings(t *testing.T) map[string]bool {
	found := map[string]bool{}
	include(found, persist.Causes()...)
	include(found, persist.Doubts()...)
	include(found, persist.Losses()...)
	include(found, persist.Refusals()...)
	include(found, outside.Causes()...)
	include(found, review.Phrases()...)
	include(found, concept.Texts()...)
	include(found, lesson.Texts()...)
	include(found, puzzle.Texts()...)
	include(found, explore.Troubles()...)
	for _, level := range ai.Levels() {
		include(found, level.Description())
	}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && translates(call.Fun) {
				for _, arg := range call.Args {
					if literal, ok := arg.(*ast.BasicLit); ok && literal.Kind == token.STRING {
						english, _ := strconv.Unquote(literal.Value)
						found[english] = true
					}
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func include[Text ~string](found map[string]bool, texts ...Text) {
	for _, english := range texts {
		found[string(english)] = true
	}
}

func translates(function ast.Expr) bool {
	if selector, ok := function.(*ast.SelectorExpr); ok {
		function = selector.Sel
	}
	name, ok := function.(*ast.Ident)
	return ok && (name.Name == "T" || name.Name == "N")
}

// blanks gives the verb with which a format prints each argument.
func blanks(format string) map[int]string {
	verbs, argument := map[int]string{}, 0
	for _, blank := range regexp.MustCompile(`%(?:\[(\d)\])?(.)`).FindAllStringSubmatch(format, -1) {
		if blank[2] == "%" {
			continue
		}
		if argument++; blank[1] != "" {
			argument, _ = strconv.Atoi(blank[1])
		}
		verbs[argument] += blank[2]
	}
	return verbs
}

// namedBlanks lists those of the coach's phrases, each once.
func namedBlanks(phrase string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w*\}`).FindAllString(phrase, -1))))
}

func TestTranslationsAreComplete(t *testing.T) {
	english := englishStrings(t)
	files, _ := translations.ReadDir("translations")
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".json")
		messages := load(name)
		if len(messages) == 0 {
			t.Errorf("%s does not parse", name)
		}
		for _, key := range slices.Sorted(maps.Keys(english)) {
			if messages[key] == "" && !strings.Contains(name, "-") {
				t.Errorf("%s lacks %q", name, key)
			}
		}
		for key, translated := range messages {
			if !english[key] {
				t.Errorf("%s has %q, which the window never says", name, key)
			}
			if !maps.Equal(blanks(key), blanks(translated)) || !slices.Equal(namedBlanks(key), namedBlanks(translated)) {
				t.Errorf("%s changes the blanks of %q", name, key)
			}
		}
	}
}

func TestLocalesChooseTheirWords(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	for locale, want := range map[string]string{
		"pt-PT": "Ficheiro, Jogo", "pt-BR": "Arquivo, Jogo", "en-GB": "File, Game", "fi-FI": "File, Game", "": "File, Game",
	} {
		if Use(locale); T("File")+", "+T("Game") != want {
			t.Errorf("%q says %s, %s", locale, T("File"), T("Game"))
		}
	}
}

func TestEachLanguageCountsByItsOwnRules(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	for locale, want := range map[string][]string{
		"en":    {"0 games", "1 game", "2 games"},
		"fi-FI": {"0 games", "1 game", "2 games"},
		"fr-CA": {"0 partie", "1 partie", "2 parties"},
		"pt-PT": {"0 jogos", "1 jogo", "2 jogos"},
	} {
		Use(locale)
		if got := []string{Games(0), Games(1), Games(2)}; !slices.Equal(got, want) {
			t.Errorf("%s counts %q", locale, got)
		}
	}
}

func TestATranslationMayReorderItsArguments(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	if Use("ja"); T("%d of %d games", 3, 2000) != "2,000局中3局" {
		t.Error(T("%d of %d games", 3, 2000))
	}
}

func TestFaultsAreWordedWithTheirPlace(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	_, err := persist.Read(t.Context(), []byte("4C\n1A\n"))
	for locale, want := range map[string]string{
		"en":    "Line 2, move 2: a1 flips no black disc.",
		"pt-PT": "Linha 2, jogada 2: a1 não vira nenhuma peça preta.",
	} {
		if Use(locale); Error(err) != want {
			t.Errorf("%s: %q", locale, Error(err))
		}
	}
}

func TestErrorsNeverShowGosWording(t *testing.T) {
	_, missing := os.Open(filepath.Join(t.TempDir(), "gone"))
	for want, err := range map[string]error{
		"The file or its folder does not exist.": missing,
		"The system reported error 4321.":        &os.LinkError{Op: "rename", Err: syscall.Errno(4321)},
		"The file is damaged.":                   &home.Unreadable{Cause: json.Unmarshal([]byte("{,"), new(int))},
		"Something unexpected went wrong.":       context.Canceled,
	} {
		if got := Error(err); got != want {
			t.Errorf("%v is worded %q", err, got)
		}
	}
}

func TestNamesFromFilesStayOneLineOfText(t *testing.T) {
	game := coretest.Game(t, "")
	game.Info.Names = [2]string{" %d\n**a**\x1b ", strings.Repeat("é", 1000)}
	if got := Player(game.Players(), core.Black); got != "%d **a**" {
		t.Errorf("Black is %q", got)
	}
	if got := Player(game.Players(), core.White); got != strings.Repeat("é", longestName-1)+"…" {
		t.Errorf("White is %q", got)
	}
}

// What Fyne's own font lacks is drawn only if the system happens to have it. Japanese has to rely on that.
func TestFynesFontHasEveryCharacter(t *testing.T) {
	font, err := sfnt.Parse(theme.DefaultTextFont().Content())
	if err != nil {
		t.Fatal(err)
	}
	texts := append(slices.Collect(maps.Keys(englishStrings(t))), Lead(-1))
	for _, name := range []string{"fr", "pt", "pt-BR"} {
		texts = slices.AppendSeq(texts, maps.Values(load(name)))
	}
	for _, text := range texts {
		for _, r := range strings.ReplaceAll(text, "\n", "") {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("the font lacks the %q of %q", r, text)
			}
		}
	}
}
