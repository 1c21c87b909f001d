package core

// Color is one of the two sides. It can index an array of two.
type Color uint8

// The two sides.
const (
	Black Color = iota
	White
)

// Colors lists both sides, Black first.
var Colors = [2]Color{Black, White}

// Other is the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// Symbol is the side's letter in a board written as text: X or O.
func (c Color) Symbol() byte { return "XO"[c] }

// ParseColor reads X or O, in either case.
func ParseColor(text string) (Color, bool) {
	switch text {
	case "X", "x":
		return Black, true
	case "O", "o":
		return White, true
	}
	return Black, false
}

func (c Color) String() string { return [2]string{"Black", "White"}[c] }
