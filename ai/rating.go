package ai

// profile is what is said of a level.
type profile struct {
	rating      int
	description Description
}

// Description is a line of English about how a level plays.
type Description string

// The ratings are measured in docs/levels.md, and rounded to tens.
var profiles = [Centre + 1]profile{
	1:      {150, "Grabs discs and never looks at your reply."},
	2:      {410, "Likes corners, but gives them away for a few discs."},
	3:      {730, "Takes corners and edges, and often overlooks a reply."},
	4:      {1050, "Guards its corners, but runs out of good moves."},
	5:      {1340, "Starts to keep its options open, and miscounts endings."},
	6:      {1690, "Plays for mobility, but misjudges edges and parity."},
	7:      {2010, "A sound club player that misses deeper plans."},
	8:      {2330, "A strong club player that counts the last ten moves."},
	9:      {2630, "An expert that errs when several moves look alike."},
	10:     {2920, "A master that slips only in hard positions."},
	11:     {3220, "Knows the openings, looks far ahead and rarely slips."},
	12:     {3470, "Full strength, within three seconds a move."},
	Random: {0, "Plays any legal move."},
	Greedy: {80, "Flips as many discs as it can."},
	Centre: {340, "Flips the most discs from the centre, or else takes a corner."},
}

// Rating is the level's measured strength, in Elo points above Random.
func (l Level) Rating() int { return profiles[l].rating }

// Description says in one line how the level plays.
func (l Level) Description() Description { return profiles[l].description }
