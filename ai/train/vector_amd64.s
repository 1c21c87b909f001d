#include "go_asm.h"
#include "textflag.h"

// EACH applies a macro to the four quarters of a vector, which live in Z0-Z3.
#define EACH(STEP) STEP(0, Z0); STEP(64, Z1); STEP(128, Z2); STEP(192, Z3)

#define LOAD(offset, quarter) VMOVUPS offset(DI), quarter
#define STORE(offset, quarter) VMOVUPS quarter, offset(DI)
#define CLEAR(offset, quarter) VXORPS quarter, quarter, quarter

// TERM reads the term at BX: the row's address goes to AX, and the factor to Z4.
#define TERM \
	MOVL term_row(BX), AX; SHLQ $8, AX; ADDQ SI, AX; \
	VBROADCASTSS term_factor(BX), Z4; ADDQ $term__size, BX

#define MIX(offset, quarter) VFMADD231PS offset(AX), Z4, quarter

// func mixAVX512(sum *vector, rows []vector, terms []term)
TEXT ·mixAVX512(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ terms_base+32(FP), BX
	MOVQ terms_len+40(FP), CX
	EACH(CLEAR)

next:
	TERM
	EACH(MIX)
	DECQ CX
	JNZ next
	EACH(STORE)
	VZEROUPPER
	RET

#define SPREAD(offset, quarter) \
	VMOVUPS offset(AX), Z5; VFMADD231PS quarter, Z4, Z5; \
	VRANGEPS $2, Z6, Z5, Z5; VMOVUPS Z5, offset(AX)

// func spreadAVX512(rows []vector, terms []term, step *vector, limit float32)
TEXT ·spreadAVX512(SB), NOSPLIT, $0-60
	MOVQ rows_base+0(FP), SI
	MOVQ terms_base+24(FP), BX
	MOVQ terms_len+32(FP), CX
	MOVQ step+48(FP), DI
	VBROADCASTSS limit+56(FP), Z6
	EACH(LOAD)

next:
	TERM
	EACH(SPREAD)
	DECQ CX
	JNZ next
	VZEROUPPER
	RET

#define DOT(offset, quarter) VFMADD231PS offset(SI), quarter, Z4

// func dotsAVX512(products []float32, rows []vector, v *vector)
TEXT ·dotsAVX512(SB), NOSPLIT, $0-56
	MOVQ products_base+0(FP), BX
	MOVQ products_len+8(FP), CX
	MOVQ rows_base+24(FP), SI
	MOVQ v+48(FP), DI
	EACH(LOAD)

next:
	VXORPS X4, X4, X4
	EACH(DOT)
	VEXTRACTF64X4 $1, Z4, Y5
	VADDPS Y5, Y4, Y4
	VEXTRACTF128 $1, Y4, X5
	VADDPS X5, X4, X4
	VMOVHLPS X4, X4, X5
	VADDPS X5, X4, X4
	VMOVSHDUP X4, X5
	VADDSS X5, X4, X4
	VMOVSS X4, (BX)
	ADDQ $4, BX
	ADDQ $256, SI
	DECQ CX
	JNZ next
	VZEROUPPER
	RET

#define ACTIVATE(offset, quarter) \
	VMAXPS offset(DI), Z4, quarter; VCMPPS $1, Z5, quarter, K1; VMINPS Z5, quarter, quarter; \
	VADDPS.Z quarter, quarter, K1, Z6; VMOVUPS Z6, offset(SI); VMULPS quarter, quarter, quarter

// func activateAVX512(v, slope *vector, ceiling float32)
TEXT ·activateAVX512(SB), NOSPLIT, $0-20
	MOVQ v+0(FP), DI
	MOVQ slope+8(FP), SI
	VXORPS X4, X4, X4
	VBROADCASTSS ceiling+16(FP), Z5
	EACH(ACTIVATE)
	EACH(STORE)
	VZEROUPPER
	RET

#define MULTIPLY(offset, quarter) VMULPS offset(SI), quarter, quarter

// func multiplyAVX512(v, by *vector)
TEXT ·multiplyAVX512(SB), NOSPLIT, $0-16
	MOVQ v+0(FP), DI
	MOVQ by+8(FP), SI
	EACH(LOAD)
	EACH(MULTIPLY)
	EACH(STORE)
	VZEROUPPER
	RET
