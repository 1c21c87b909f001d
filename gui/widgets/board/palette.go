package board

import "othello/persist/home"

// palette is the colours of one board theme, as 0xrrggbb.
type palette struct {
	frame, grid, coordinate uint32
	feltCentre, feltCorner  uint32
	// value is the text on a square, and ring the colour of a suggestion.
	value, ring uint32
	// stark gives discs an outline, and makes lines and dots heavier.
	stark bool
	// flat draws discs in plain ink, with no light or shadow.
	flat bool
}

var (
	green = palette{
		frame: 0x14261d, grid: 0x1a5c3f, coordinate: 0x9db8a9,
		feltCentre: 0x33996b, feltCorner: 0x277f57, value: 0xe6f6ec, ring: 0xffc95c,
	}
	blue = palette{
		frame: 0x16212e, grid: 0x2a4d70, coordinate: 0xa0b4c8,
		feltCentre: 0x4d82b0, feltCorner: 0x3b6b98, value: 0xeef5fc, ring: 0xffc95c,
	}
	paper        = palette{frame: 0xffffff, feltCentre: 0xffffff, feltCorner: 0xffffff, flat: true}
	highContrast = palette{
		frame: 0x000000, grid: 0x000000, coordinate: 0xffffff,
		feltCentre: 0xe0a93b, feltCorner: 0xe0a93b, value: 0x000000, ring: 0x0b2fa8, stark: true,
	}
)

func paletteOf(theme home.BoardTheme) palette {
	switch theme {
	case home.BoardBlue:
		return blue
	case home.BoardHighContrast:
		return highContrast
	default:
		return green
	}
}

func (p palette) felt(x, y float64) paint {
	return rgb(p.feltCentre).mix(rgb(p.feltCorner), smooth(length(x, y)/0.75))
}
