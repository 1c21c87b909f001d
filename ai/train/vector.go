package train

import "othello/ai/eval"

// vector is one number for each of the network's channels.
type vector [eval.Width]float32

// term is a row of the model and a factor for it.
type term struct {
	row    uint32
	factor float32
}

// maxSum is eval.MaxSum as a real number.
const maxSum = float32(eval.MaxSum) / eval.RowUnit

// arithmetic is the vector work of one step of gradient descent.
type arithmetic struct {
	// mix sets sum to the terms' rows times their factors.
	mix func(sum *vector, rows []vector, terms []term)
	// spread adds step times each term's factor to its row, and keeps the row within ±limit.
	spread func(rows []vector, terms []term, step *vector, limit float32)
	// dots takes the dot product of v with each row.
	dots func(products []float32, rows []vector, v *vector)
	// activate clips and squares v, and gives the derivative of that.
	activate func(v, slope *vector, ceiling float32)
	// multiply scales v channel by channel.
	multiply func(v, by *vector)
}

var portable = arithmetic{
	mix: func(sum *vector, rows []vector, terms []term) {
		*sum = vector{}
		for _, t := range terms {
			for i, x := range &rows[t.row] {
				sum[i] += t.factor * x
			}
		}
	},
	spread: func(rows []vector, terms []term, step *vector, limit float32) {
		for _, t := range terms {
			row := &rows[t.row]
			for i, x := range step {
				row[i] = min(max(row[i]+t.factor*x, -limit), limit)
			}
		}
	},
	dots: func(products []float32, rows []vector, v *vector) {
		for j := range products {
			var sum float32
			for i, x := range &rows[j] {
				sum += x * v[i]
			}
			products[j] = sum
		}
	},
	activate: func(v, slope *vector, ceiling float32) {
		for i, x := range v {
			clipped := min(max(x, 0), ceiling)
			v[i], slope[i] = clipped*clipped, 0
			if x < ceiling {
				slope[i] = 2 * clipped
			}
		}
	},
	multiply: func(v, by *vector) {
		for i := range v {
			v[i] *= by[i]
		}
	},
}
