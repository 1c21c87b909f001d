package ai

// profile is what is said of a level.
type profile struct {
	rating      int
	description Description
}

// Description is a line of English about how a level plays.
type Description string

// The ratings come from: go run ./ai/cmd/ladder steps
var profiles = [Centre + 1]profile{
	1:      {0, "Grabs discs and never looks at your reply."},
	2:      {0, "Likes corners, but gives them away for a few discs."},
	3:      {0, "Takes corners and edges, and often overlooks a reply."},
	4:      {0, "Guards its corners, but runs out of good moves."},
	5:      {0, "Starts to keep its options open, and miscounts endings."},
	6:      {0, "Plays for mobility, but misjudges edges and parity."},
	7:      {0, "A sound club player that misses deeper plans."},
	8:      {0, "A strong club player that counts the last ten moves."},
	9:      {0, "An expert that errs when several moves look alike."},
	10:     {0, "A master that slips only in hard positions."},
	11:     {0, "Knows the openings, looks far ahead and rarely slips."},
	12:     {0, "Full strength, within three seconds a move."},
	Random: {0, "Plays any legal move."},
	Greedy: {0, "Flips as many discs as it can."},
	Centre: {0, "Flips the most discs from the centre, or else takes a corner."},
}

// Rating is the level's measured strength, in Elo points above Random.
func (l Level) Rating() int { return profiles[l].rating }

// Description says in one line how the level plays.
func (l Level) Description() Description { return profiles[l].description }
