package outsidetest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"othello/ai/outside"
	"othello/core"
)

// child is the process that a Clinging engine starts.
const child Quirk = "child"

// fake plays its first legal move. It crashes if it is told anything that breaks the rules.
type fake struct {
	quirk    Quirk
	position core.Position
	chosen   int
}

func serve(protocol outside.Protocol, quirk Quirk, lockFile string) {
	lock := flock.New(lockFile)
	must(lock.RLock())
	defer runtime.KeepAlive(lock)

	f := &fake{quirk: quirk, position: core.Start()}
	f.start(lockFile)
	handle := map[outside.Protocol]func(command, argument string){outside.NBoard: f.nboard, outside.GTP: f.gtp}[protocol]
	for input := bufio.NewScanner(os.Stdin); input.Scan() && input.Text() != "quit"; {
		command, argument, _ := strings.Cut(input.Text(), " ")
		if quirk == OneGame && f.chosen > 1 && (command == "ping" || command == "clear_board") {
			return
		}
		handle(command, argument)
	}
	if quirk == Clinging {
		hang()
	}
}

func (f *fake) start(lockFile string) {
	switch f.quirk {
	case Exits:
		crash("no licence")
	case Mute:
		hang()
	case SlowToStart:
		time.Sleep(2200 * time.Millisecond)
	case Chatty:
		fmt.Print("\ufeff==========\r\n=== My first bot ===\r\n= version 1 =\r\n")
	case Clinging:
		cmd := exec.Command(program(), marker, "", string(child), lockFile)
		started, err := cmd.StdoutPipe()
		must(err)
		cmd.Stderr = os.Stderr
		must(cmd.Start())
		_, _ = io.ReadAll(started)
	case child:
		_ = os.Stdout.Close()
		hang()
	}
}

func (f *fake) nboard(command, argument string) {
	polite := f.quirk != Terse && f.quirk != Ignorant
	switch _, board, isGame := strings.Cut(argument, "BO[8 "); {
	case command == "set" && isGame:
		board, _, _ = strings.Cut(strings.ReplaceAll(board, "*", "X"), "]")
		f.position, _ = core.ParsePosition(board)
	case command == "move":
		move, isSquare := core.ParseSquare(argument[:2])
		if !isSquare {
			move = core.Pass
		}
		f.play(move)
	case command == "go":
		f.say("=== " + f.choose())
	case command == "nboard" && polite:
		f.say("set myname " + Name)
	case command == "ping" && polite && f.quirk != Selective:
		f.say("pong " + argument)
	case f.quirk == Ignorant:
		f.say("unknown command")
	}
}

func (f *fake) gtp(command, argument string) {
	side, square, _ := strings.Cut(argument, " ")
	f.position = f.position.Settled()
	if (command == "play" || command == "genmove") && (side == "w") != (f.position.Turn == core.White) {
		crash("out of turn")
	}
	reply := "="
	switch {
	case command == "genmove" && f.quirk == Refuses && f.chosen == GoodMoves:
		reply = "? not today"
	case command == "genmove":
		reply = "= " + f.choose()
		f.play(f.position.Moves().First())
	case command == "play":
		move, _ := core.ParseSquare(square)
		f.play(move)
	case command == "clear_board":
		f.position = core.Start()
	case f.quirk == Ignorant:
		reply = "? unknown command"
	case command == "name":
		reply = "= " + Name
	}
	if command == "genmove" || f.quirk != Terse && (f.quirk != Selective || command == "name") {
		f.say(reply)
	}
}

func (f *fake) play(move core.Square) {
	var err error
	f.position, err = f.position.Play(move)
	must(err)
}

func (f *fake) say(line string) {
	if f.quirk == Chatty {
		fmt.Fprintln(os.Stderr, "=== H8")
		fmt.Print("thinking...\r\n  " + strings.Replace(line, "= ", "=", 1) + " \r\n")
	} else {
		fmt.Print(line + "\n\n")
	}
}

func (f *fake) choose() string {
	if f.chosen++; f.chosen > GoodMoves {
		switch f.quirk {
		case Illegal:
			return "D4"
		case Gibberish:
			return "\x1b[2J\xff" + strings.Repeat("z", 5000)
		case Passes:
			return "pass"
		case Resigns:
			return "resign"
		case Crashes:
			crash("  index out of range")
		case ClosesOutput:
			_ = os.Stdout.Close()
			hang()
		case Hangs:
			hang()
		case Floods:
			flood(os.Stdout, "status thinking\n")
		case FloodsErrors:
			flood(os.Stderr, "warning\n")
		case FloodsOneLine:
			flood(os.Stdout, ".")
		}
	}
	return strings.ToUpper(f.position.Moves().First().String())
}

func flood(stream io.Writer, text string) {
	for text = strings.Repeat(text, 4096); ; {
		fmt.Fprint(stream, text)
	}
}

// hang ends at last, so that a failed test leaves nothing behind for long.
func hang() {
	time.Sleep(5 * time.Minute)
	os.Exit(1)
}

func must(err error) {
	if err != nil {
		crash(err.Error())
	}
}

func crash(lastWords string) {
	fmt.Fprintln(os.Stderr, lastWords)
	os.Exit(3)
}
