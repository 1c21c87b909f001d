package stage

import (
	"strings"
	"time"

	"othello/gui/widgets/look"
)

// readingTime is how long a notice outlasts the moves that are played meanwhile.
const readingTime = 8 * time.Second

// Notices is the banner for everything that is not the state of the game.
type Notices struct {
	banner  *look.Banner
	resized func()
	// expires is when a change to the game may clear the notice.
	expires time.Time
	// warning shows whenever there is no other notice.
	warning look.Notice
}

func newNotices(resized func()) *Notices {
	n := &Notices{resized: resized}
	n.banner = look.NewBanner(0, func() {
		if n.Current().Title == n.warning.Title {
			n.warning = look.Notice{}
		}
		n.Clear()
	})
	n.banner.Hide()
	return n
}

// Current is the notice on show, and empty when there is none.
func (n *Notices) Current() look.Notice { return n.banner.Notice() }

// Show puts up a notice, which goes with the first change to the game once it has been read.
func (n *Notices) Show(notice look.Notice) {
	n.expires = time.Now().Add(readingTime)
	n.banner.Set(notice)
	look.SetVisible(n.banner, notice.Title != "" || notice.Body != "")
	n.resized()
}

// Add is Show, except that a question on show stays, with the notice's words below it.
func (n *Notices) Add(notice look.Notice) {
	if question := n.Current(); len(question.Answers) > 0 {
		question.Body = strings.TrimSpace(question.Body + "\n" + notice.Body)
		notice = question
	}
	n.Show(notice)
}

// Remark answers a click, and goes with the next change to the game.
func (n *Notices) Remark(body string) {
	n.Show(look.Notice{Tone: look.Notable, Body: body})
	n.expires = time.Time{}
}

// Warn puts up a notice that stays until it is dismissed, or replaced by an empty one.
func (n *Notices) Warn(warning look.Notice) {
	showing := n.Current().Title == n.warning.Title
	if n.warning = warning; showing || warning.Title != "" {
		n.Clear()
	}
}

// Clear takes the notice down.
func (n *Notices) Clear() { n.Show(n.warning) }

// GameChanged takes down a notice that has had its time.
func (n *Notices) GameChanged() {
	if n.banner.Visible() && time.Now().After(n.expires) {
		n.Clear()
	}
}
