package board

import (
	"image"
	"math"

	"othello/core"
)

// face is everything that one square shows. Each face is drawn at the tile's size in pixels,
// so it is sharp at any scale.
type face struct {
	body  body
	color core.Color
	// turning counts the steps that a disc has left to turn before it lies with color up.
	turning uint8
	mark    mark
	ring    bool
	verdict verdict
	// signed gives a verdict its cross or tick.
	signed bool
	// framed is a square that a text speaks of, and cursor the keyboard's place.
	framed, cursor bool
}

type body uint8

const (
	noBody body = iota
	legalDot
	plate
	badge
	ghostDisc
	solidDisc
)

type mark uint8

const (
	noMark mark = iota
	lastMark
	// lastRing marks the latest disc when a number has its centre.
	lastRing
	flipMark
)

// Sizes are shares of a tile.
const (
	discRadius    = 0.415
	discThickness = 0.11
	turnSteps     = 15
)

var (
	discLit    = [2]paint{rgb(0x464a50), rgb(0xffffff)}
	discBase   = [2]paint{rgb(0x17191c), rgb(0xf0ede3)}
	discRim    = [2]paint{rgb(0x08090a), rgb(0xd3cfc1)}
	shadowTint = rgb(0x02140b)
	lastTint   = rgb(0xe8604f)
)

func (f face) draw(pixels int, colors palette) *image.RGBA {
	// cover turns a distance outside a shape into the share of a pixel that the shape covers.
	cover := func(distance float64) float64 { return clamp(0.5 - distance*float64(pixels)) }
	disc := discShader(f.color, f.turning, cover)
	dotAlpha, dotRadius, plateTint := 0.38, 0.1, shadowTint.fade(0.42)
	if colors.stark {
		dotAlpha, dotRadius, plateTint = 1, 0.12, discLit[core.White].fade(0.7)
	}
	return shade(pixels, func(x, y float64) (p paint) {
		radius := length(x, y)
		switch f.body {
		case solidDisc:
			if colors.flat {
				return rgb(0).fade(cover(radius - discRadius)).under(rgb(0xffffff).fade(float64(f.color) * cover(radius-discRadius+0.03)))
			}
			if p = disc(x, y); colors.stark && f.turning == 0 {
				p = p.under(discRim[core.Black].fade(cover(math.Abs(radius-discRadius) - 0.018)))
			}
		case plate:
			p = plateTint.fade(cover(radius - 0.33))
		case badge:
			p = f.verdict.badge(x, y, f.signed, cover)
		case ghostDisc:
			p = discSurface(f.color, x/discRadius, y/discRadius).fade(0.45 * cover(radius-discRadius))
		case legalDot:
			p = shadowTint.fade(dotAlpha * cover(radius-dotRadius))
		case noBody:
		}
		switch f.mark {
		case lastMark:
			p = p.under(lastTint.fade(cover(radius - 0.065)))
		case lastRing:
			p = p.under(lastTint.fade(cover(math.Abs(radius-0.3) - 0.022)))
		case flipMark:
			p = p.under(discBase[f.color.Other()].fade(0.8 * cover(math.Abs(radius-0.12)-0.028)))
		case noMark:
		}
		if f.ring {
			p = p.under(rgb(colors.ring).fade(cover(math.Abs(radius-0.35) - 0.025)))
		}
		if f.framed {
			p = rgb(colors.value).fade(0.22*cover(boxDistance(x, y)) + 0.68*cover(math.Abs(boxDistance(x, y))-0.014)).under(p)
		}
		if f.cursor {
			p = p.under(shadowTint.fade(cover(math.Abs(boxDistance(x, y)) - 0.04)))
			p = p.under(discLit[core.White].fade(cover(math.Abs(boxDistance(x, y)) - 0.022)))
		}
		return p
	})
}

// discSurface is the colour of a disc at a point of the unit circle, lit from the top left.
func discSurface(c core.Color, x, y float64) paint {
	fromLight := length(x+0.35, y+0.42)
	return discLit[c].mix(discBase[c], smooth(fromLight/0.95)).mix(discRim[c], smooth((fromLight-0.8)/0.8))
}

// discShader draws a two-coloured disc that lifts and turns about its upright axis.
func discShader(up core.Color, turning uint8, cover func(float64) float64) func(x, y float64) paint {
	lift, cos := math.Sincos(math.Pi * float64(turning) / turnSteps)
	facing, side := up, 1.0
	if cos < 0 {
		facing, side = up.Other(), -1
	}
	height := discRadius * (1 + 0.09*lift)
	width, half := max(height*math.Abs(cos), 0.02), discThickness*lift/2
	// slab is the distance to the face's outline, swept sideways from one offset to another.
	slab := func(x, y, from, to float64) float64 {
		return ellipseDistance(x-min(max(x, from), to), y, width, height)
	}
	return func(x, y float64) paint {
		blur := 0.06 + 0.04*lift
		p := shadowTint.fade(0.5 * smooth(0.5-slab(x-0.008, y-0.028, -half, half)/blur))
		if turning > 0 {
			p = p.under(discRim[facing.Other()].fade(cover(slab(x*side, y, -half, half))))
			p = p.under(discRim[facing].fade(cover(slab(x*side, y, 0, half))))
		}
		x -= side * half
		return p.under(discSurface(facing, x/width, y/height).fade(cover(slab(x, y, 0, 0))))
	}
}

// sprites remembers the faces drawn at the latest size.
type sprites struct {
	colors palette
	pixels int
	drawn  map[face]*image.RGBA
}

func (s *sprites) get(f face, pixels int) *image.RGBA {
	if pixels != s.pixels || s.drawn == nil {
		s.pixels, s.drawn = pixels, map[face]*image.RGBA{}
	}
	if s.drawn[f] == nil {
		s.drawn[f] = f.draw(pixels, s.colors)
	}
	return s.drawn[f]
}
