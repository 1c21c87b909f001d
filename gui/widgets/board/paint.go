package board

import (
	"image"
	"math"
)

// paint is a colour with premultiplied alpha, each part from 0 to 1.
type paint struct{ r, g, b, a float64 }

func rgb(hex uint32) paint {
	return paint{float64(hex>>16) / 255, float64(hex>>8&0xff) / 255, float64(hex&0xff) / 255, 1}
}

func (p paint) fade(share float64) paint {
	return paint{p.r * share, p.g * share, p.b * share, p.a * share}
}

func (p paint) mix(q paint, share float64) paint {
	return paint{p.r + (q.r-p.r)*share, p.g + (q.g-p.g)*share, p.b + (q.b-p.b)*share, p.a + (q.a-p.a)*share}
}

func (p paint) under(q paint) paint {
	rest := 1 - q.a
	return paint{q.r + p.r*rest, q.g + p.g*rest, q.b + p.b*rest, q.a + p.a*rest}
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

func smooth(x float64) float64 {
	x = clamp(x)
	return x * x * (3 - 2*x)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// ellipseDistance is about how far a point lies outside an ellipse with half-axes a and b.
func ellipseDistance(x, y, a, b float64) float64 {
	slope := length(x/(a*a), y/(b*b))
	if slope == 0 {
		return -min(a, b)
	}
	level := length(x/a, y/b)
	return level * (level - 1) / slope
}

// boxDistance is how far a point lies outside a rounded square that nearly fills a tile.
func boxDistance(x, y float64) float64 {
	const half, corner = 0.455, 0.1
	return length(max(math.Abs(x)-half+corner, 0), max(math.Abs(y)-half+corner, 0)) - corner
}

// shade makes a square image. The shader's coordinates run from -0.5 to 0.5.
func shade(pixels int, shader func(x, y float64) paint) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	step := 1 / float64(pixels)
	for i := range pixels * pixels {
		p := shader((float64(i%pixels)+0.5)*step-0.5, (float64(i/pixels)+0.5)*step-0.5)
		for channel, value := range [4]float64{p.r, p.g, p.b, p.a} {
			picture.Pix[4*i+channel] = uint8(value*255 + 0.5)
		}
	}
	return picture
}
