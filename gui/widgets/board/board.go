package board

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const (
	flipTime = 250 * time.Millisecond
	// rippleTime is how much later each ring of discs round the move starts to turn.
	rippleTime = 45 * time.Millisecond
	// wheelNotch is how far a touchpad must scroll to count as one click of a wheel.
	wheelNotch = 10
)

// Board is the 8x8 grid of tiles, in its frame.
type Board struct {
	widget.BaseWidget
	// OnTap hears of a click on any square. It may be nil.
	OnTap func(core.Square)
	// OnWheel hears of each click of the wheel. It may be nil.
	OnWheel func(forward bool)
	// Still shows each change at once, with no animation.
	Still bool
	// Numbered shows on each disc the number of the move that placed it, from the next SetView on.
	Numbered bool

	view View
	// pointer is the square under the mouse or the cursor, whichever moved last.
	pointer, cursor core.Square
	table           *table
	tiles           [64]*Tile
	sprites         sprites
	scrolled        float32
}

// New makes a board that shows the view.
func New(view View) *Board {
	b := &Board{view: view, pointer: core.Pass, cursor: core.Pass, table: newTable()}
	for s := range core.Pass {
		b.tiles[s] = newTile(b, s)
	}
	b.ExtendBaseWidget(b)
	b.SetTheme(home.BoardGreen)
	return b
}

// SetTheme changes the board's colours.
func (b *Board) SetTheme(theme home.BoardTheme) { b.paint(paletteOf(theme)) }

func (b *Board) paint(colors palette) {
	b.sprites = sprites{colors: colors}
	b.table.paint(b.sprites.colors)
	b.table.arrange(fit(b.Size()))
	for _, tile := range b.tiles {
		tile.show(face{}, Value{})
	}
	b.showTiles()
}

// Turned reports whether the board is seen from its far side, with h8 at the top left.
func (b *Board) Turned() bool { return b.table.turned }

// SetTurned gives the board a half turn, or takes it back. Its squares keep their names.
func (b *Board) SetTurned(turned bool) {
	b.table.turned = turned
	b.arrange(b.Size())
}

func (b *Board) arrange(size fyne.Size) {
	g := fit(size)
	b.table.arrange(g)
	for s := range core.Pass {
		look.Place(b.tiles[s], g.edge(b.table.seen(s.Column())), g.edge(b.table.seen(s.Row())), g.tile, g.tile)
	}
}

// Tile is the widget of one square.
func (b *Board) Tile(s core.Square) *Tile { return b.tiles[s] }

// View is what the board shows once its discs have stopped turning.
func (b *Board) View() View { return b.view }

// SetView shows another view. Discs that changed colour turn over; nothing waits for them.
func (b *Board) SetView(view View) {
	old := b.view.Discs
	b.view = view
	changed := old[core.Black] ^ view.Discs[core.Black] | old[core.White] ^ view.Discs[core.White]
	flipped := old[core.Black]&view.Discs[core.White] | old[core.White]&view.Discs[core.Black]
	for s := range changed.All() {
		b.tiles[s].flip, b.tiles[s].turning = nil, 0
	}
	if flipped != 0 && !b.Still {
		b.turnOver(flipped, changed&^flipped)
	}
	b.showTiles()
}

// turnOver animates the flipped discs. They ripple out from the square played, when there is just one.
func (b *Board) turnOver(flipped, played core.Bitboard) {
	var delays [64]time.Duration
	flip := &fyne.Animation{Curve: fyne.AnimationLinear}
	for s := range flipped.All() {
		if played.Count() == 1 {
			delays[s] = time.Duration(distance(s, played.First())-1) * rippleTime
		}
		flip.Duration = max(flip.Duration, delays[s]+flipTime)
		b.tiles[s].flip, b.tiles[s].turning = flip, turnSteps
	}
	flip.Tick = func(done float32) {
		elapsed := time.Duration(float64(done) * float64(flip.Duration))
		for s := range flipped.All() {
			if tile := b.tiles[s]; tile.flip == flip {
				tile.turning = uint8(turnSteps*(1-clamp(float64(elapsed-delays[s])/float64(flipTime))) + 0.5)
			}
		}
		b.showTiles()
	}
	flip.Start()
}

func distance(a, b core.Square) int {
	columns, rows := a.Column()-b.Column(), a.Row()-b.Row()
	return max(columns, -columns, rows, -rows)
}

func (b *Board) point(s core.Square) {
	b.pointer = s
	b.showTiles()
}

func (b *Board) showTiles() {
	ghost, previewed := core.Pass, core.Bitboard(0)
	if b.view.Playable.Has(b.pointer) {
		ghost = b.pointer
		if b.view.Preview != nil {
			previewed = b.view.Preview(ghost)
		}
	}
	for s := range core.Pass {
		f := b.view.face(s, ghost, previewed)
		f.cursor = s == b.cursor
		value := b.view.Values[s]
		if number := b.view.Numbers[s]; b.Numbered && number > 0 && f.body == solidDisc {
			if value = (Value{Text: strconv.Itoa(int(number))}); f.mark == lastMark {
				f.mark = lastRing
			}
		}
		b.tiles[s].show(f, value)
	}
}

// Scrolled is for Fyne.
func (b *Board) Scrolled(event *fyne.ScrollEvent) {
	b.scrolled += event.Scrolled.DY
	if b.OnWheel != nil && max(b.scrolled, -b.scrolled) >= wheelNotch {
		forward := b.scrolled < 0
		b.scrolled = 0
		b.OnWheel(forward)
	}
}

// CreateRenderer is for Fyne.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	parts := b.table.parts()
	for _, tile := range b.tiles {
		parts = append(parts, tile)
	}
	return look.NewRenderer(look.Renderer{Parts: parts, Least: look.Fixed(160, 160), Arrange: b.arrange})
}
