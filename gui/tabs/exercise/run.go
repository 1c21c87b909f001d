package exercise

import (
	"time"

	"othello/core"
	"othello/core/play"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const opponentSeat core.Seat = "opponent"

// Page runs one Exercise at a time.
type Page struct {
	panel
	// Pace is how long a wrong move stays on the board, and how long the opponent takes.
	Pace time.Duration

	stage    *stage.Stage
	settings *home.Settings
	session  *play.Session
	work     *task.Slot

	// Playback has the line that follows the last move, while that is on show.
	*Playback

	exercise    Exercise
	said        look.Notice
	ring, marks core.Bitboard
	// refuted is set while a wrong move waits to be taken back, and tried once any move has been judged.
	settled, finished, refuted, tried bool
}

// New builds the page. post runs a function on the UI thread, and moved hears of each move made.
func New(s *stage.Stage, settings *home.Settings, post func(func()), moved func(*core.Node)) *Page {
	p := &Page{Pace: 750 * time.Millisecond, stage: s, settings: settings, work: task.NewSlot(post), Playback: NewPlayback(s, post, moved)}
	p.session = play.NewSession(play.Config{
		Players: func(core.Seat) play.Player { return p.exercise.Opponent },
		Post:    post,
		OnEvent: func(event play.Event) {
			if event.Kind == play.Moved {
				moved(p.session.Game().Current())
				p.afterMove()
			}
			s.Refresh()
		},
	})
	p.build()
	return p
}

// Open covers the stage with an exercise.
func (p *Page) Open(e Exercise) {
	p.work.Stop()
	p.Clear()
	p.exercise, p.said, p.ring, p.marks = e, look.Notice{}, 0, e.Marks
	p.settled, p.finished, p.refuted, p.tried = false, false, false, false
	game, _ := core.Replay(e.Start) // exercises come from legal play
	game.Seats = [2]core.Seat{core.Person, core.Person}
	if e.Opponent != nil {
		game.Seats[e.Side.Other()] = opponentSeat
	}
	p.session.SetPace(p.Pace)
	p.session.Start(game)
	p.stage.Cover(p)
}

// Retitle changes the title of the exercise under way.
func (p *Page) Retitle(title string) { p.exercise.Title = title }

// SetShown is for the stage.
func (p *Page) SetShown(shown bool) {
	if !shown {
		p.work.Stop()
		p.Clear()
		p.session.Close()
	}
}

// Position is where the exercise stands, whatever line is being played out.
func (p *Page) Position() core.Position { return p.session.Game().Position() }

// Busy reports whether a judgement, the opponent or the rest of a line is awaited.
func (p *Page) Busy() bool { return p.work.Busy() || p.session.Thinking() || p.Playing() }

func (p *Page) asking() bool {
	return !p.finished && !p.refuted && !p.Busy() && p.session.PersonsTurn()
}

// GoOn takes back a refuted move, or moves to what follows a finished exercise.
func (p *Page) GoOn() {
	switch {
	case p.refuted:
		p.Clear()
		p.said, p.marks, p.refuted = look.Notice{}, p.exercise.Marks, false
		p.takeBack()
	case p.finished && p.exercise.Next != nil:
		p.exercise.Next()
	}
}

func (p *Page) takeBack() { p.session.Annotate(func(g *core.Game) { g.Delete(g.Current()) }) }

// Tap plays the move at once, and has it judged. While a refutation is on the board, it only takes that away.
func (p *Page) Tap(move core.Square) {
	if p.refuted {
		p.GoOn()
		return
	}
	if !p.asking() {
		return
	}
	before, judge := p.Position(), p.exercise.Judge
	if _, err := before.Play(move); err != nil {
		p.said = look.Notice{Body: text.Error(err)}
		p.stage.Refresh()
		return
	}
	p.work.Run(func(w task.Work) func() {
		feedback, _ := judge(w, before, move) // it fails only once nobody waits for it
		return func() { p.judged(feedback) }
	})
	p.said, p.ring, p.marks = look.Notice{}, 0, p.exercise.Marks
	_ = p.session.Try(move)
}

func (p *Page) judged(v Feedback) {
	if v.Heard != nil {
		v.Heard()
	}
	if p.tried = true; v.Marks != 0 {
		p.marks = v.Marks
	}
	if v.Right {
		p.said = look.Notice{Tone: look.Notable, Title: text.T("Right"), Body: v.Say}
		if p.afterMove(); !p.finished {
			p.session.Resume()
		}
	} else {
		p.said, p.ring = look.Notice{Tone: look.Problem, Title: text.T("Not that one"), Body: v.Say}, v.Correction
		p.settle(false)
		if p.refuted = len(v.Line) > 0; !p.refuted {
			p.work.After(p.Pace, p.takeBack)
		}
	}
	if len(v.Line) > 0 && (p.refuted || p.finished) {
		played := p.session.Game().Current().Line().Moves[len(p.exercise.Start.Moves):]
		p.Start(core.Line{Start: p.exercise.Start.End(), Moves: played}, v.Line, p.Pace)
	}
	p.stage.Refresh()
}

// afterMove ends the exercise if that was its last move.
func (p *Page) afterMove() {
	if e := p.exercise; e.Opponent != nil {
		if !e.Done(p.Position()) {
			return
		}
		p.said = look.Notice{Tone: look.Notable, Title: text.T("Well done"), Body: e.Praise(p.Position())}
	}
	p.finished = true
	p.session.Close()
	p.settle(true)
	if p.exercise.Finished != nil {
		p.exercise.Finished()
	}
}

func (p *Page) settle(unaided bool) {
	if !p.settled && p.exercise.Settled != nil {
		p.exercise.Settled(unaided)
	}
	p.settled = true
}

func (p *Page) reveal() {
	if !p.asking() {
		return
	}
	p.settle(false)
	position, answer := p.Position(), p.exercise.Answer
	p.work.Run(func(w task.Work) func() {
		squares, _ := answer(w, position)
		return func() {
			p.ring, p.said = squares, look.Notice{Body: text.T("Play a ringed square.")}
			if squares.Count() == 1 {
				p.said.Body = text.T("The answer is %v. Play it.", squares.First())
			}
			p.stage.Refresh()
		}
	})
}
