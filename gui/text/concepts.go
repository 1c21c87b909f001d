package text

import "othello/ai/coach/concept"

// Concept is a concept's name, as a heading.
func Concept(k concept.Kind) string { return fill(k.Name()) }

// Term is a concept as it stands in a sentence.
func Term(k concept.Kind) string { return fill(k.Term()) }

// Definition explains a concept to a beginner.
func Definition(k concept.Kind) string { return fill(k.Definition()) }
