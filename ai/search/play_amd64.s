#include "go_asm.h"
#include "textflag.h"
#include "rays_amd64.h"

DATA reversal<>+0(SB)/8, $0x0e060a020c040800  // each nibble, reversed
DATA reversal<>+8(SB)/8, $0x0f070b030d050901
DATA reversal<>+16(SB)/8, $0x0001020304050607 // the bytes of two boards, reversed
DATA reversal<>+24(SB)/8, $0x08090a0b0c0d0e0f
GLOBL reversal<>(SB), RODATA|NOPTR, $32

CONSTANT(lowNibbles, 0x0f0f0f0f0f0f0f0f)

// TURN turns boards half round, which makes the rays towards a1 run towards h8.
#define TURN(from, to) \
	VBROADCASTI128 reversal<>+16(SB), Y0; VPSHUFB Y0, from, Y0; \
	VPBROADCASTQ lowNibbles<>(SB), Y2; VPSRLQ $4, Y0, Y1; VPAND Y2, Y0, Y0; VPAND Y2, Y1, Y1; \
	VBROADCASTI128 reversal<>+0(SB), Y2; VPSHUFB Y0, Y2, Y0; VPSHUFB Y1, Y2, Y1; \
	VPSLLQ $4, Y0, Y0; VPOR Y0, Y1, to

// RISING adds the flips of the squares in Y3 on one ray, where the lowest disc that cannot be
// crossed must be the mover's. Y8 is zero and Y9 minus one.
#define RISING(ray, crossable, mover, flips) \
	VPBROADCASTQ ray<>(SB), Y0; VPSLLVQ Y3, Y0, Y0; \
	VPANDN Y0, crossable, Y1; VPADDQ Y9, Y1, Y2; VPAND crossable, Y0, Y0; VPAND Y2, Y0, Y0; \
	VPAND mover, Y1, Y1; VPANDN Y1, Y2, Y1; VPCMPEQQ Y8, Y1, Y1; \
	VPANDN Y0, Y1, Y0; VPOR Y0, flips, flips

#define FLIPS(mover, opponent, inner, flips) \
	VPXOR flips, flips, flips; \
	RISING(up1, inner, mover, flips); RISING(up7, inner, mover, flips); \
	RISING(up8, opponent, mover, flips); RISING(up9, inner, mover, flips)

// REPLIES adds to Y7 the squares after the runs of crossable discs that start beside Y4's, one way.
#define REPLIES(SHIFT, step, crossable) \
	SHIFT $step, crossable, Y2; VPAND crossable, Y2, Y2; \
	SHIFT $step, Y4, Y0; VPAND crossable, Y0, Y0; \
	GROW(SHIFT, step, crossable); GROW(SHIFT, 2*step, Y2); GROW(SHIFT, 2*step, Y2); \
	SHIFT $step, Y0, Y0; VPOR Y0, Y7, Y7

#define GROW(SHIFT, step, over) SHIFT $(step), Y0, Y1; VPAND over, Y1, Y1; VPOR Y1, Y0, Y0
#define AXIS(step, crossable) REPLIES(VPSLLQ, step, crossable); REPLIES(VPSRLQ, step, crossable)

// NEXT moves the lowest square of AX into a byte of DX.
#define NEXT(shift) TZCNTQ AX, BX; BLSRQ AX, AX; SHLL $shift, BX; ORL BX, DX

// func playAVX2(c *children, mover, opponent, moves core.Bitboard)
// Each lane is one move, and each turn of the loop takes four.
TEXT ·playAVX2(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ moves+24(FP), AX
	VPBROADCASTQ mover+8(FP), Y15
	VPBROADCASTQ opponent+16(FP), Y14
	TURN(Y15, Y12)
	TURN(Y14, Y11)
	VPBROADCASTQ inner<>(SB), Y0
	VPAND Y0, Y14, Y13
	VPAND Y0, Y11, Y10
	VPXOR Y8, Y8, Y8
	VPCMPEQQ Y9, Y9, Y9

four:
	XORL DX, DX
	NEXT(0); NEXT(8); NEXT(16); NEXT(24)
	VMOVD DX, X3
	VPMOVZXBQ X3, Y3
	VPSRLQ $63, Y9, Y6
	VPSLLVQ Y3, Y6, Y6
	FLIPS(Y15, Y14, Y13, Y4)
	VPBROADCASTQ lastSquare<>(SB), Y0
	VPXOR Y0, Y3, Y3
	FLIPS(Y12, Y11, Y10, Y5)
	TURN(Y5, Y5)

	// Y4 and Y5 become the children's movers and opponents.
	VPOR Y4, Y5, Y5
	VPXOR Y5, Y14, Y4
	VPOR Y15, Y6, Y6
	VPOR Y6, Y5, Y5
	VMOVDQU Y4, children_movers(DI)
	VMOVDQU Y5, children_opponents(DI)

	VPBROADCASTQ inner<>(SB), Y6
	VPAND Y5, Y6, Y6
	VPXOR Y7, Y7, Y7
	AXIS(1, Y6); AXIS(7, Y6); AXIS(8, Y5); AXIS(9, Y6)
	VPOR Y4, Y5, Y0
	VPANDN Y7, Y0, Y7
	VMOVDQU Y7, children_moves(DI)

	ADDQ $32, DI
	TESTQ AX, AX
	JNE four
	VZEROUPPER
	RET
