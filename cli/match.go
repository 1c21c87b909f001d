package cli

type matchCommand struct{}
