#include "go_asm.h"
#include "textflag.h"

// Instructions that Go's assembler lacks, on vector registers by their numbers.
#define ENCODE(code, m, n, d) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define SMAX16(m, n, d) ENCODE(0x4e606400, m, n, d)
#define MUL16(m, n, d) ENCODE(0x4e609c00, m, n, d)
#define SMLAL16(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2_16(m, n, d) ENCODE(0x4e608000, m, n, d)

#define LINE(i) \
	UBFX $(8*i), R6, $8, R7; ADD R7<<5, R8, R7; ADD $8192, R8; VLD1 (R7), [V2.H8, V3.H8]; \
	VADD V2.H8, V0.H8, V0.H8; VADD V3.H8, V1.H8, V1.H8

// SHIFTIN is groupTable.shiftIn on V0 and V1, for the table at R1 and a field of the view.
#define SHIFTIN(set) \
	MOVD (set)(R4), R6; MOVD R1, R8; VSHL $1, V0.H8, V0.H8; VSHL $1, V1.H8, V1.H8; \
	LINE(0); LINE(1); LINE(2); LINE(3); LINE(4); LINE(5); LINE(6); LINE(7)

// WRITE stores the rows of the group in V0 and V1, clears those, and goes on to the next table.
#define WRITE \
	VLD1.P 64(R9), [V4.S4, V5.S4, V6.S4, V7.S4]; \
	VUADDW V0.H4, V4.S4, V4.S4; VUADDW2 V0.H8, V5.S4, V5.S4; VUADDW V1.H4, V6.S4, V6.S4; VUADDW2 V1.H8, V7.S4, V7.S4; \
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R10); CLEAR(V0, V1); MOVD R8, R1

#define CLEAR(a, b) VMOVI $0, a.B16; VMOVI $0, b.B16

// QUARTER adds a part of a row: as whole words, and its odd bytes apart.
#define QUARTER(part, whole, odd) VADD part.H8, whole.H8, whole.H8; VUSRA $8, part.H8, odd.H8

#define ROW(number) \
	ADD number<<6, R2, R8; VLD1 (R8), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	QUARTER(V16, V0, V4); QUARTER(V17, V1, V5); QUARTER(V18, V2, V6); QUARTER(V19, V3, V7)

#define EVEN(whole, odd) VSHL $8, odd.H8, V16.H8; VSUB V16.H8, whole.H8, whole.H8

// ACTIVATE takes the sums' register by name and by number. V30 is zero and V31 is MaxSum.
#define ACTIVATE(sums, n) \
	VLD1.P 16(R7), [V16.H8]; VADD V16.H8, sums.H8, sums.H8; SMAX16(30, n, n); VUMIN V31.H8, sums.H8, sums.H8; \
	MUL16(n, n, n); VUSHR $const_squareShift, sums.H8, sums.H8

// PAIR adds the products of two channels to V16-V23, where each has lanes of its own.
#define PAIR(sums, lane) \
	VDUP sums.S[lane], V28.S4; VLD1.P 64(R7), [V24.H8, V25.H8, V26.H8, V27.H8]; \
	SMLAL16(28, 24, 16); SMLAL2_16(28, 24, 17); SMLAL16(28, 25, 18); SMLAL2_16(28, 25, 19); \
	SMLAL16(28, 26, 20); SMLAL2_16(28, 26, 21); SMLAL16(28, 27, 22); SMLAL2_16(28, 27, 23)

#define PAIRS(sums) PAIR(sums, 0); PAIR(sums, 1); PAIR(sums, 2); PAIR(sums, 3)
#define UNITS(low, high, units) VADDP high.S4, low.S4, low.S4; VADD low.S4, units.S4, units.S4

// func addHidden(hidden *[Hidden]int32, reader *Reader, rows *Row, head *Head, v *view)
TEXT ·addHidden(SB), NOSPLIT, $208-40
	MOVD hidden+0(FP), R0
	MOVD reader+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD head+24(FP), R3
	MOVD v+32(FP), R4

	// The rows go to the frame, at R5.
	ADD $16, RSP, R5
	MOVD R5, R10
	ADD $Reader_firstRows, R1, R9
	ADD $Reader_groups, R1
	CLEAR(V0, V1)
	SHIFTIN(view_opponent); SHIFTIN(view_mover); WRITE
	SHIFTIN(view_opponent); SHIFTIN(view_mover); WRITE
	SHIFTIN(view_access); SHIFTIN(view_access+8); SHIFTIN(view_access+16); WRITE
	MOVD view_mobilityRows(R4), R6
	MOVD R6, (R10)

	CLEAR(V2, V3); CLEAR(V4, V5); CLEAR(V6, V7)

twoRows:
	LDPW.P 8(R5), (R6, R7)
	ROW(R6)
	ROW(R7)
	CMP R10, R5
	BLS twoRows

	EVEN(V0, V4); EVEN(V1, V5); EVEN(V2, V6); EVEN(V3, V7)
	CLEAR(V30, V31)
	MOVD $const_MaxSum, R6
	VDUP R6, V31.H8
	ADD $Head_SumBias, R3, R7
	ACTIVATE(V0, 0); ACTIVATE(V1, 1); ACTIVATE(V2, 2); ACTIVATE(V3, 3)
	ACTIVATE(V4, 4); ACTIVATE(V5, 5); ACTIVATE(V6, 6); ACTIVATE(V7, 7)

	CLEAR(V16, V17); CLEAR(V18, V19); CLEAR(V20, V21); CLEAR(V22, V23)
	ADD $Head_Weights, R3, R7
	PAIRS(V0); PAIRS(V1); PAIRS(V2); PAIRS(V3); PAIRS(V4); PAIRS(V5); PAIRS(V6); PAIRS(V7)
	VLD1 (R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	UNITS(V16, V17, V0); UNITS(V18, V19, V1); UNITS(V20, V21, V2); UNITS(V22, V23, V3)
	VST1 [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	RET
