package outside

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"time"
)

const (
	// partingTime is how long an engine gets to quit by itself, and its pipes to empty.
	partingTime = 500 * time.Millisecond
	// unreadReplies is far more than a game's commands have.
	unreadReplies = 1024
)

// errQuiet says that a reply that is not required has not come.
var errQuiet = errors.New("no reply yet")

// process is a running engine. One goroutine at a time talks to it.
type process struct {
	input io.WriteCloser
	// log outlives the process. remarks has what this one wrote besides its replies.
	log     *transcript
	remarks transcript
	replies chan string
	// kill ends the engine and all that it started. The first reason given is the one reported.
	kill context.CancelCauseFunc
	life context.Context
	// gone closes once nothing runs and all output has been read.
	gone chan struct{}
}

func newProcess(log *transcript) *process {
	p := &process{log: log, replies: make(chan string, unreadReplies), gone: make(chan struct{})}
	p.life, p.kill = context.WithCancelCause(context.Background())
	return p
}

// outputWriter takes the engine's output, and queues the lines that isReply accepts.
func (p *process) outputWriter(isReply func(string) bool) *lineWriter {
	return &lineWriter{log: p.log, onFlood: p.flooded, onLine: func(line string) {
		line = strings.TrimSpace(line)
		p.log.add(outputMark, line)
		if !isReply(line) {
			p.remarks.add(outputMark, line)
			return
		}
		select {
		case p.replies <- line:
		default:
			p.flooded()
		}
	}}
}

func (p *process) flooded() { p.kill(newFailure(Flooded, "")) }

func startProcess(spec Spec, log *transcript, isReply func(string) bool) (*process, error) {
	cmd, err := spec.command()
	if err != nil {
		return nil, err
	}
	p := newProcess(log)
	output := p.outputWriter(isReply)
	messages := &lineWriter{log: log, onFlood: p.flooded, onLine: func(line string) {
		log.add(errorMark, line) // with its indent, for a traceback points at a column
		p.remarks.add(errorMark, strings.TrimSpace(line))
	}}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = output, messages, partingTime
	if p.input, err = cmd.StdinPipe(); err != nil {
		return nil, newFailure(CannotStart, filepath.Base(cmd.Path))
	}
	killFamily, err := startFamily(cmd)
	if err != nil {
		_ = p.input.Close()
		return nil, newFailure(CannotStart, filepath.Base(cmd.Path))
	}
	killed := make(chan struct{})
	context.AfterFunc(p.life, func() {
		killFamily()
		close(killed)
	})
	go func() {
		_ = cmd.Wait() // The state below says how it ended.
		output.flush()
		messages.flush()
		p.kill(stoppedBy(cmd.ProcessState, p.remarks.last()))
		<-killed
		close(p.gone)
	}()
	return p, nil
}

// send writes commands. If the engine has gone, the next receive says why.
func (p *process) send(commands ...string) {
	for _, command := range commands {
		p.log.add(sentMark, command)
	}
	_, _ = io.WriteString(p.input, strings.Join(commands, "\n")+"\n")
}

// receive waits for a reply, or for the engine's end, or else gives errQuiet once giveUp fires.
func (p *process) receive(giveUp <-chan time.Time) (string, error) {
	select {
	case reply := <-p.replies:
		return reply, nil
	case <-giveUp:
		return "", errQuiet
	case <-p.gone:
		// An engine may answer and exit, but a flood is no answer.
		if failure, _ := errors.AsType[*Failure](context.Cause(p.life)); failure != nil && failure.isStop() && len(p.replies) > 0 {
			return <-p.replies, nil
		}
		return "", context.Cause(p.life)
	}
}

// discard drops replies that nothing asked for.
func (p *process) discard() {
	for len(p.replies) > 0 {
		<-p.replies
	}
}

// limit kills the engine when ctx ends, or for a reason after a while, unless lift is called first.
func (p *process) limit(ctx context.Context, after time.Duration, reason *Failure) (lift func()) {
	ctx, cancel := context.WithTimeoutCause(ctx, after, reason)
	stop := context.AfterFunc(ctx, func() { p.kill(context.Cause(ctx)) })
	return func() {
		stop()
		cancel()
	}
}

func (p *process) running() bool { return p.life.Err() == nil }

// stop returns once the engine has gone.
func (p *process) stop(reason error) {
	p.kill(reason)
	<-p.gone
}

// quit lets the engine end by itself, as it may have a book to save.
func (p *process) quit() {
	defer p.limit(context.Background(), partingTime, hung(partingTime))()
	if p.running() {
		p.send("quit")
	}
	_ = p.input.Close()
	<-p.gone
}
