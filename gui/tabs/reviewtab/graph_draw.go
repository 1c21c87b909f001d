package reviewtab

import (
	"image"
	"image/color"
	"math"

	"othello/ai/coach/review"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

func (g *graph) draw(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	scale := float64(width) / float64(max(g.Size().Width, 1))
	areas := [2]color.NRGBA{board.BlackArea, board.WhiteArea}
	guide, words := int(float64(height)*board.BlackShare(-scaleLead)), int(scale*float64(g.scale.width()))
	for x := range width {
		at := (float64(x) + 0.5) / float64(width) * g.span()
		i := int(at)
		known := i+1 < len(g.points) && g.points[i].known && g.points[i+1].known
		edge, softness := 0.0, 1.0
		if known {
			rise := g.points[i+1].share - g.points[i].share
			edge = (1 - g.points[i].share - rise*(at-float64(i))) * float64(height)
			softness = math.Hypot(1, rise*float64(height)*g.span()/float64(width))
		}
		for y := range height {
			ink := unknownArea
			if ink.A = 60; known {
				ink = mix(areas[g.side.Other()], areas[g.side], (float64(y)+0.5-edge)/softness+0.5)
			}
			if math.Abs(float64(y-height/2)) < scale/2+0.1 && int(float64(x)/(3*scale))%2 == 0 {
				ink = unknownArea
			} else if (y == guide || y == height-1-guide) && x > words {
				ink = mix(ink, unknownArea, 0.35)
			}
			ink.A = uint8(float64(ink.A) * rounded(x, y, width, height, look.Radius*scale))
			picture.SetNRGBA(x, y, ink)
		}
	}
	for i, p := range g.points {
		if p.turning || p.grade >= review.Mistake {
			drawDot(picture, float64(i)/g.span()*float64(width), (1-p.share)*float64(height), p, scale)
		}
	}
	return picture
}

// drawDot marks a mistake. That of a turning point is larger.
func drawDot(picture *image.NRGBA, x, y float64, p point, scale float64) {
	radius, ink := 2.6*scale, cursorColor
	if p.turning {
		radius = 4.8 * scale
	}
	if p.grade == review.Blunder {
		ink = blunderColor
	}
	y = min(max(y, radius), float64(picture.Rect.Dy())-radius)
	for row := int(y - radius - 1); row <= int(y+radius+1); row++ {
		for column := int(x - radius - 1); column <= int(x+radius+1); column++ {
			cover := radius + 0.5 - math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y)
			picture.SetNRGBA(column, row, mix(picture.NRGBAAt(column, row), ink, cover))
		}
	}
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	share = min(max(share, 0), 1)
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: part(from.R, to.R), G: part(from.G, to.G), B: part(from.B, to.B), A: part(from.A, to.A)}
}

// rounded is how much of a pixel lies inside a rectangle with rounded corners.
func rounded(x, y, width, height int, radius float64) float64 {
	dx, dy := radius-float64(min(x, width-1-x))-0.5, radius-float64(min(y, height-1-y))-0.5
	if dx <= 0 || dy <= 0 {
		return 1
	}
	return min(max(radius+0.5-math.Hypot(dx, dy), 0), 1)
}
