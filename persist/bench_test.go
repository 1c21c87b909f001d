package persist

import (
	"math/rand/v2"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func BenchmarkWTHORArchive(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(len(readOutside(b, "wthor/*.wtb"))), "games")
	}
}

func BenchmarkTranscripts(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var list []byte
	for range 100_000 {
		list = append(list, coretest.RandomLine(random, core.Start(), 60).Transcript()+"\n"...)
	}
	for b.Loop() {
		if _, err := Read(b.Context(), list); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLibraryFile(b *testing.B) {
	line := coretest.RandomLine(rand.New(rand.NewPCG(1, 2)), core.Start(), 60)
	plain, annotated := coretest.Game(b, line.Transcript()), coretest.Game(b, line.Transcript())
	for _, n := range annotated.Current().Path()[20:23] {
		n.Comment = "Worth another look."
		_, _ = n.Add(n.Position().Moves().First())
	}
	for name, g := range map[string]*core.Game{"plain": plain, "annotated": annotated} {
		g.Seats, g.Info.Date = [2]core.Seat{core.Person, "3"}, "2026-11-05"
		text, _ := mustEncode(b, Othello, g)
		path := putFile(b, b.TempDir(), "game.othello", text)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := ReadFile(b.Context(), path, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkRepetitiveText shows that time is linear: both sizes should go at the same speed.
func BenchmarkRepetitiveText(b *testing.B) {
	for name, parts := range map[string][2]string{
		"prose":            {"", "the move f5 "},
		"move numbers":     {"f5", " 1."},
		"late passes":      {"f5d6c3\n" + coretest.WipeOut, "\npa"},
		"bad games":        {"f5d6c3\n", "f5d6c3a1\n"},
		"notes":            {"f5\nNotes: a\n", "b\n"},
		"board rows":       {"", "--------\n"},
		"mentions":         {"f5d6c3\n", "a1 or "},
		"legal mentions":   {"f5d6c3\n", "f5 or d6 or c3 or "},
		"numbers":          {"f5d6c3\n", "1 2 3 4 5 6 7 9\n"},
		"cells":            {"f5d6c3\n", "X - "},
		"dashes":           {"f5d6c3\n", "- "},
		"commas":           {"f5d6c3\n", ",,,,,,,\n"},
		"headings":         {"f5d6c3\n", " abcdefgh\n1\n"},
		"diagrams":         {"", afterF5Rows + "\n"},
		"boards":           {"", afterF5[:64] + "\n"},
		"boards in a line": {"", afterF5 + "; "},
		"names":            {"f5d6c3\n", "Black: Black: Ann\n"},
		"games in a line":  {"", "f5d6c3d3c4f4 "},
		"open comments":    {"[Event \"\"] f5\n", "{\n"},
		"PGN with chat":    {"", "[Event \"\"] f5 *\nhello there\n"},
		"Latin-1":          {"f5d6c3\n", "\xe9\n"},
		"PGN comments":     {"[Event \"\"] f5", "{a}"},
		"PGN tags":         {"[Event \"\"]", "[A \"\"]"},
		"SGF comments":     {"(;GM[2]", "C[a]PL[B];"},
		"SGF variations":   {"(;GM[2]", "(;B[f5])"},
		"GGF boards":       {"(;GM[Othello]", "CO[a]BO[8 " + startBoard + "]"},
	} {
		for size, label := range map[int]string{megabyte / 8: "small", megabyte: "large"} {
			data := []byte(parts[0] + strings.Repeat(parts[1], size/len(parts[1])))
			b.Run(name+"/"+label, func(b *testing.B) {
				b.SetBytes(int64(len(data)))
				for b.Loop() {
					_, _ = Read(b.Context(), data)
				}
			})
		}
	}
}
