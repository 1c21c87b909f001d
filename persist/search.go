package persist

import (
	"slices"
	"strings"
)

// Search is the words that someone typed to find a name. Case, accents, commas and the order of the
// words make no difference, and no words find everything.
type Search []string

// NewSearch splits a query into its words.
func NewSearch(query string) Search { return strings.Fields(Fold(strings.ReplaceAll(query, ",", " "))) }

// Finds reports whether each word occurs in one of the names, which have been through Fold.
func (s Search) Finds(folded ...string) bool {
	for _, word := range s {
		if !slices.ContainsFunc(folded, func(name string) bool { return strings.Contains(name, word) }) {
			return false
		}
	}
	return true
}
