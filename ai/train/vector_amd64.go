package train

import "othello/ai/internal/machine"

func fastest() arithmetic {
	if machine.AVX512 {
		return arithmetic{mixAVX512, spreadAVX512, dotsAVX512, activateAVX512, multiplyAVX512}
	}
	return portable
}

// The kernels need at least one term or product.

func mixAVX512(sum *vector, rows []vector, terms []term)
func spreadAVX512(rows []vector, terms []term, step *vector, limit float32)
func dotsAVX512(products []float32, rows []vector, v *vector)
func activateAVX512(v, slope *vector, ceiling float32)
func multiplyAVX512(v, by *vector)
