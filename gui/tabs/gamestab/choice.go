package gamestab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"othello/ai/coach/games"
	"othello/persist/home"
)

// choice is the games on the sheet, and those of them that are selected. Unless there are none, one is.
type choice struct {
	games []*games.Game
	// selected goes by file, so that it outlasts a review.
	selected map[string]bool
	// cursor is the row that was chosen last, and anchor where a range begins.
	cursor, anchor int
}

func (c *choice) current() *games.Game {
	if len(c.games) == 0 {
		return nil
	}
	return c.games[c.cursor]
}

func (c *choice) selection() (selection []*games.Game) {
	for _, game := range c.games {
		if c.selected[game.Path] {
			selection = append(selection, game)
		}
	}
	return selection
}

// setGames keeps the selection. If it has gone, the row that has taken its place is selected.
func (c *choice) setGames(found []*games.Game) {
	was := c.current()
	c.games = found
	kept := map[string]bool{}
	for i, game := range found {
		if c.selected[game.Path] {
			if kept[game.Path] = true; len(kept) == 1 || was != nil && game.Path == was.Path {
				c.cursor = i
			}
		}
	}
	c.selected, c.cursor = kept, max(0, min(c.cursor, len(found)-1))
	if c.anchor = min(c.anchor, max(0, len(found)-1)); len(kept) <= 1 && len(found) > 0 {
		c.choose(c.cursor, 0)
	}
}

// choose is a click on a row. Shift selects a range, and Ctrl or Cmd one row more or less.
func (c *choice) choose(row int, keys fyne.KeyModifier) {
	path := c.games[row].Path
	switch c.cursor = row; {
	case keys&fyne.KeyModifierShift != 0:
		c.selectRange(min(row, c.anchor), max(row, c.anchor))
	case keys&fyne.KeyModifierShortcutDefault == 0:
		c.anchor = row
		c.selectRange(row, row)
	case c.selected[path] && len(c.selected) > 1:
		delete(c.selected, path)
		c.cursor = slices.IndexFunc(c.games, func(g *games.Game) bool { return c.selected[g.Path] })
	default:
		c.selected[path], c.anchor = true, row
	}
}

func (c *choice) selectRange(first, last int) {
	c.selected = make(map[string]bool, last-first+1)
	for _, game := range c.games[first : last+1] {
		c.selected[game.Path] = true
	}
}

func (s *sheet) clicked(row int, keys fyne.KeyModifier, twice bool) {
	if row >= len(s.games) {
		return
	}
	s.choose(row, keys)
	s.selectionChanged()
	if s.tab.Files.Dialogs.Window.Canvas().Unfocus(); twice {
		s.tab.Set.Do(s.tab.Actions.Open)
	}
}

func (s *sheet) step(rows int) {
	if len(s.games) == 0 {
		return
	}
	var keys fyne.KeyModifier
	if keyboard, has := fyne.CurrentApp().Driver().(desktop.Driver); has {
		keys = keyboard.CurrentKeyModifiers() & fyne.KeyModifierShift
	}
	s.choose(max(0, min(s.cursor+rows, len(s.games)-1)), keys)
	s.rows.ScrollTo(s.cursor)
	s.selectionChanged()
}

func (s *sheet) selectAll() {
	s.selectRange(0, len(s.games)-1)
	s.selectionChanged()
}

func (s *sheet) selectionChanged() {
	s.rows.Refresh()
	s.tab.Stage.Refresh()
}

// dropSelection takes deleted games off the sheet at once, before the list has been read again.
func (s *sheet) dropSelection(deleted []home.Stored) {
	gone := map[string]bool{}
	for _, game := range deleted {
		gone[game.Path] = true
	}
	isGone := func(g *games.Game) bool { return gone[g.Path] }
	if first := slices.IndexFunc(s.games, isGone); first >= 0 {
		s.cursor = first
	}
	s.choice.setGames(slices.DeleteFunc(slices.Clone(s.games), isGone))
	s.selectionChanged()
}
