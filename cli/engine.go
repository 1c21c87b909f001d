package cli

import (
	"context"

	"othello/ai"
	"othello/ai/protocol"
)

type engineCommand struct {
	Protocol string       `enum:"nboard,gtp" default:"nboard" help:"The protocol to speak: nboard or gtp."`
	Level    ai.Level     `default:"12" placeholder:"L" help:"1 to 12, random, greedy or centre. The default is 12, full strength."`
	Threads  threadChoice `embed:""`
	NoBook   bool         `help:"Search from the first move, without the opening book."`
}

func (c *engineCommand) Run(ctx context.Context, s Streams, app App) error {
	server := protocol.Server{Engine: c.Threads.newEngine(ai.WithBook(!c.NoBook)), Level: c.Level, Version: app.Version}
	if c.Protocol == "gtp" {
		return server.ServeGTP(ctx, s.In, s.Out)
	}
	return server.ServeNBoard(ctx, s.In, s.Out)
}
