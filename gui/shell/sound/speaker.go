// Package sound makes and plays the app's few sounds. With no sound device it is silent.
package sound

import (
	"bytes"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// restAfter outlasts the longest effect. A device left running would use the processor to play silence.
const restAfter = 3 * time.Second

var queue = sync.OnceValue(func() chan<- Effect {
	waiting := make(chan Effect, 1)
	go serve(waiting)
	return waiting
})

// Play returns at once. The first call opens the device.
func Play(e Effect) {
	select {
	case queue() <- e:
	default:
	}
}

func serve(waiting <-chan Effect) {
	muteLibraryErrors()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	players := map[Effect]*oto.Player{} // a player that nothing refers to stops
	rest := time.NewTimer(restAfter)
	for {
		select {
		case e := <-waiting:
			_ = device.Resume() // a device that has gone is silent
			players[e] = device.NewPlayer(bytes.NewReader(e.samples()))
			players[e].Play()
			rest.Reset(restAfter)
		case <-rest.C:
			_ = device.Suspend()
		}
	}
}
