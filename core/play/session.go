// Package play runs a game in progress: two seats, whose turn it is, undo, and bots that think
// in the background. The window and the console both drive this one turn loop.
package play

import (
	"context"
	"errors"
	"time"

	"othello/core"
)

// Player chooses moves for a seat.
type Player interface {
	// Choose returns a move for the end of the line. It runs on a goroutine of its own.
	// When ctx ends it should return at once, with its best move so far if it has one.
	Choose(ctx context.Context, turn Turn) (core.Square, error)
}

// PlayerFunc makes a Player of a function.
type PlayerFunc func(context.Context, Turn) (core.Square, error)

// Choose calls the function.
func (f PlayerFunc) Choose(ctx context.Context, turn Turn) (core.Square, error) { return f(ctx, turn) }

// Turn is what a player is told: the game so far, and the time left if time counts.
type Turn struct {
	core.Line
	Clock core.Clock
}

// Config connects a Session to the program around it.
type Config struct {
	// Players returns the player for any seat other than core.Person.
	Players func(core.Seat) Player
	// Seat says who is to play a game that comes onto the board. If it is nil, the game's own seats do.
	Seat func(*core.Game) [2]core.Seat
	// Post has a function run later by the goroutine that owns the session.
	Post func(func())
	// OnEvent hears of every change, on the owning goroutine.
	OnEvent func(Event)
}

// passPaces is how many times longer a bot waits after a person's pass, which they need time to take in.
const passPaces = 4

// ErrBotsTurn is the answer to a person who moves for a bot.
var ErrBotsTurn = errors.New("it is the bot's turn")

// Session is a game in progress. One goroutine owns it, and none of its methods waits.
type Session struct {
	config Config
	game   *core.Game
	// seats are who would move now. They become the game's own only by playing it.
	seats [2]core.Seat
	pace  time.Duration
	// paused stops the bots until Resume; browsing stops them only while the place is in the past.
	paused, browsing bool
	// away stops a person's clock.
	away    bool
	request *request
	tick    *tick
	hint    core.Bitboard
}

// NewSession holds an unstarted game between two people until Start or Open is called.
func NewSession(config Config) *Session {
	game := core.NewGame(core.Start())
	game.Seats = [2]core.Seat{core.Person, core.Person}
	return &Session{config: config, game: game, seats: game.Seats}
}

// Game is the game being played. Change it only through the session.
func (s *Session) Game() *core.Game { return s.game }

// Start replaces the game, and lets a bot whose turn it is begin.
func (s *Session) Start(game *core.Game) { s.replace(game, false) }

// Open replaces the game, and keeps the bots still until a person moves or resumes.
func (s *Session) Open(game *core.Game) { s.replace(game, true) }

func (s *Session) replace(game *core.Game, paused bool) {
	s.stopClock()
	s.game, s.seats, s.paused = game, game.Seats, paused
	if s.config.Seat != nil {
		s.seats = s.config.Seat(game)
	}
	s.browsing = s.inThePast()
	s.proceed(Event{Kind: Replaced})
}

// Close ends any search, and stops the clock. No answer lands afterwards.
func (s *Session) Close() {
	s.abandon()
	s.stopClock()
}

// Play makes a person's move. The error is ErrBotsTurn or a *core.IllegalMove.
func (s *Session) Play(move core.Square) error {
	if s.BotsTurn() {
		return ErrBotsTurn
	}
	if _, err := s.game.Position().Play(move); err != nil {
		return err
	}
	s.paused, s.browsing = false, false
	s.makeMove(reply{move: move, at: time.Now()})
	return nil
}

// makeMove plays a legal move, unless it comes too late.
func (s *Session) makeMove(r reply) {
	if s.stopClockAt(r.at) {
		s.proceed(Event{Kind: TimedOut})
		return
	}
	if s.onTheClock() {
		s.game.Clock.Left[s.game.Position().Turn] += s.game.Clock.Increment
	}
	if r.hurried || s.game.Current() != s.game.End() {
		s.markHelped()
	}
	if s.PlaysAside() {
		s.markAdded()
		_ = s.game.PlayAside(r.move)
	} else {
		s.markPlayed()
		_ = s.game.Play(r.move)
	}
	s.proceed(Event{Kind: Moved})
}

// PersonsTurn reports whether a person is to move.
func (s *Session) PersonsTurn() bool { return s.personMovesAt(s.game.Current()) }

// BotsTurn reports whether a bot is to move.
func (s *Session) BotsTurn() bool { return !s.game.Position().Over() && !s.PersonsTurn() }

func (s *Session) personMovesAt(n *core.Node) bool {
	return s.seats[n.Position().Turn] == core.Person && !n.Position().Over()
}

// proceed follows a change of position or of player. What was being thought about no longer applies.
func (s *Session) proceed(event Event) {
	s.abandon()
	s.hint = 0
	if s.stopClock() {
		event = Event{Kind: TimedOut}
	}
	s.startClock()
	if s.BotsTurn() && !s.Waiting() {
		pace := s.pace
		if s.game.Current().IsPass() && s.People() > 0 {
			pace *= passPaces
		}
		s.ask(s.seatedBot(), pace, s.makeMove)
	}
	s.config.OnEvent(event)
}
