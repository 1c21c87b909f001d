// Package look is the window's theme, and the small widgets that every screen is built from.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Colours of our own, beside Fyne's.
const (
	ColorCard fyne.ThemeColorName = "card"
	// ColorHighlight is a card that asks for attention.
	ColorHighlight fyne.ThemeColorName = "highlight"
	// ColorAccentText is the accent, dark enough to read on a light card.
	ColorAccentText fyne.ThemeColorName = "accentText"
	// ColorGoodText is for a win or a gain.
	ColorGoodText fyne.ThemeColorName = "goodText"
	// ColorCurrent marks the current place in a list.
	ColorCurrent fyne.ThemeColorName = "current"
	// ColorMuted is secondary text.
	ColorMuted = theme.ColorNamePlaceHolder
)

// Spacing shared by all screens.
const (
	Gap    = 8
	Radius = 10
)

// Warning is the colour of text about a mistake, or about a grave one.
func Warning(grave bool) fyne.ThemeColorName {
	if grave {
		return theme.ColorNameError
	}
	return ColorAccentText
}

// RGB makes an opaque colour from 0xrrggbb.
func RGB(hex uint32) color.NRGBA { return rgba(hex<<8 | 0xff) }

func rgba(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

var palette = map[fyne.ThemeColorName]struct{ dark, light color.NRGBA }{
	theme.ColorNameBackground:          {RGB(0x1b1e22), RGB(0xefede7)},
	ColorCard:                          {RGB(0x262a2f), RGB(0xffffff)},
	ColorHighlight:                     {RGB(0x3b3423), RGB(0xfff1d0)},
	ColorAccentText:                    {RGB(0xf4b849), RGB(0x855400)},
	ColorGoodText:                      {RGB(0x5fcf9a), RGB(0x1d7049)},
	theme.ColorNameHyperlink:           {RGB(0xf4b849), RGB(0x855400)},
	ColorMuted:                         {RGB(0x9ba2ab), RGB(0x666c74)},
	theme.ColorNameForeground:          {RGB(0xeceef0), RGB(0x1e2226)},
	theme.ColorNamePrimary:             {RGB(0xf4b849), RGB(0xefac2f)},
	theme.ColorNameForegroundOnPrimary: {RGB(0x221a06), RGB(0x221a06)},
	theme.ColorNameError:               {RGB(0xf47b6b), RGB(0xc23a29)},
	theme.ColorNameSuccess:             {RGB(0x267d56), RGB(0x267d56)},
	theme.ColorNameForegroundOnSuccess: {RGB(0xffffff), RGB(0xffffff)},
	theme.ColorNameButton:              {RGB(0x363b42), RGB(0xdedbd2)},
	theme.ColorNameDisabledButton:      {RGB(0x262a2f), RGB(0xe7e5de)},
	theme.ColorNameDisabled:            {RGB(0x646b74), RGB(0xa3a6a8)},
	theme.ColorNameInputBackground:     {RGB(0x363b42), RGB(0xeceae3)},
	theme.ColorNameInputBorder:         {RGB(0x464c55), RGB(0xd0cdc4)},
	theme.ColorNameMenuBackground:      {RGB(0x2c3036), RGB(0xffffff)},
	theme.ColorNameOverlayBackground:   {RGB(0x262a2f), RGB(0xfbfaf7)},
	theme.ColorNameSeparator:           {RGB(0x3a3f46), RGB(0xe0ded7)},
	ColorCurrent:                       {RGB(0x40464f), RGB(0xe6e3da)},
	theme.ColorNameSelection:           {RGB(0x3a6391), RGB(0xb3d1f5)},
	theme.ColorNameFocus:               {rgba(0x5aa9ff80), rgba(0x2f86ef70)},
	theme.ColorNameHover:               {rgba(0xffffff14), rgba(0x0000000f)},
	theme.ColorNameScrollBar:           {rgba(0xffffff50), rgba(0x00000048)},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameButtonRadius:    8,
	theme.SizeNameInputRadius:     8,
	theme.SizeNameSelectionRadius: 6,
	theme.SizeNamePopupRadius:     12,
	theme.SizeNameLineSpacing:     2,
	theme.SizeNameCaptionText:     12.5,
	theme.SizeNameSubHeadingText:  16,
	theme.SizeNameModalBlurRadius: 0, // a blur costs whole frames without a graphics card
}

type appTheme struct{ fyne.Theme }

// Theme follows the system's choice of light or dark.
func Theme() fyne.Theme { return appTheme{theme.DefaultTheme()} }

func (t appTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	pair, ours := palette[name]
	switch {
	case !ours:
		return t.Theme.Color(name, variant)
	case variant == theme.VariantLight:
		return pair.light
	}
	return pair.dark
}

func (t appTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return t.Theme.Size(name)
}
