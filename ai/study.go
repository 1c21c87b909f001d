package ai

// Threads is how many threads a search may use.
func (e *Engine) Threads() int { return e.threads }
