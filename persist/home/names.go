package home

import (
	"slices"
	"strings"

	"othello/core"
)

// Mine is the sides that the user played, going by the names that they have said are theirs.
func (s *Settings) Mine(names [2]string) (mine core.Sides) {
	for c, name := range names {
		mine[c] = slices.ContainsFunc(s.MyNames, sameName(name))
	}
	return mine
}

// Claim remembers the name on the side that the user now says was theirs, and forgets one that they take back.
// Both sides are the user's when two people share the computer, which says nothing of either name.
func (s *Settings) Claim(names [2]string, was, mine core.Sides) {
	for c, name := range names {
		if was[c] && !mine[c] {
			s.MyNames = slices.DeleteFunc(s.MyNames, sameName(name))
		}
	}
	if side, one := mine.Only(); one && IsName(names[side]) && !s.Mine(names)[side] {
		s.MyNames = append(s.MyNames, strings.TrimSpace(names[side]))
	}
}

func sameName(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(strings.TrimSpace(name), other) }
}

// IsName is false for the marks that stand for nobody, and for what is too long to be a name.
func IsName(text string) bool {
	const longest = 200
	text = strings.ToLower(strings.Trim(text, " ?-"))
	return text != "" && text != "black" && text != "white" && len(text) <= longest
}
