package train

// Stage is a run of generations that are alike. In each, the network plays itself, and then learns
// from those games and from a share of the earlier ones.
type Stage struct {
	Generations, Games int
	// Depth is that of half the games. The rest look one move further, since the side that moves
	// last in a search comes out too well, and labels from one depth would teach that.
	Depth, SolveEmpties int
	// Hindsight is the weight in a label of what happened next, against the search's own value.
	Hindsight float64
	// Replays is how many earlier generations' games are learned again, drawn from the last Window.
	Replays, Window int
	// Pace scales the learning rates. It falls evenly to the next stage's, and to zero in the last.
	Pace float32
}

// Foundation makes a network from nothing.
var Foundation = []Stage{
	{Generations: 4, Games: 16_000, Depth: 1, SolveEmpties: 6, Hindsight: 0.95, Pace: 1},
	{Generations: 10, Games: 32_000, Depth: 1, SolveEmpties: 6, Hindsight: 0.8, Pace: 1},
	{Generations: 60, Games: 32_000, Depth: 2, SolveEmpties: 9, Hindsight: 0.7, Replays: 1, Window: 20, Pace: 0.8},
	{Generations: 60, Games: 32_000, Depth: 3, SolveEmpties: 11, Hindsight: 0.7, Replays: 4, Window: 40, Pace: 0.4},
	{Generations: 64, Games: 32_000, Depth: 4, SolveEmpties: 12, Hindsight: 0.7, Replays: 6, Window: 70, Pace: 0.2},
}

// Refinement goes on from a network that plays well, with deeper labels.
var Refinement = []Stage{
	{Generations: 8, Games: 32_000, Depth: 4, SolveEmpties: 12, Hindsight: 0.7, Replays: 1, Window: 8, Pace: 0.05},
	{Generations: 160, Games: 32_000, Depth: 4, SolveEmpties: 12, Hindsight: 0.7, Replays: 4, Window: 100, Pace: 0.25},
	{Generations: 90, Games: 32_000, Depth: 6, SolveEmpties: 14, Hindsight: 0.7, Replays: 8, Window: 120, Pace: 0.14},
	{Generations: 36, Games: 32_000, Depth: 8, SolveEmpties: 16, Hindsight: 0.6, Replays: 12, Window: 120, Pace: 0.05},
}

// generations spells a schedule out, with one stage for each generation.
func generations(schedule []Stage) (all []Stage) {
	for i, stage := range schedule {
		var lastPace float32
		if i+1 < len(schedule) {
			lastPace = schedule[i+1].Pace
		}
		for n := range stage.Generations {
			generation := stage
			generation.Pace += (lastPace - stage.Pace) * float32(n) / float32(stage.Generations)
			all = append(all, generation)
		}
	}
	return all
}
