#include "go_asm.h"
#include "textflag.h"
#include "rays_amd64.h"

#define PAIR(name, low, high) \
	DATA name<>+0(SB)/8, $low; DATA name<>+8(SB)/8, $high; \
	DATA name<>+16(SB)/8, $low; DATA name<>+24(SB)/8, $high; GLOBL name<>(SB), RODATA|NOPTR, $32
#define WIDE(name, value) PAIR(name, value, value)

PAIR(nibblesReversed, 0x0e060a020c040800, 0x0f070b030d050901)
PAIR(nibblesReversedHigh, 0xe060a020c0408000, 0xf070b030d0509010)
PAIR(bytesReversed, 0x0001020304050607, 0x08090a0b0c0d0e0f)
PAIR(nibbleCounts, 0x0302020102010100, 0x0403030203020201)
WIDE(lowNibbles, 0x0f0f0f0f0f0f0f0f)
WIDE(wideInner, 0x7e7e7e7e7e7e7e7e)
WIDE(wideLastSquare, 63)
WIDE(mostReplies, const_mostReplies)
WIDE(quadrantBits, const_quadrantBits)
WIDE(westCorners, 0x0100000000000001)
WIDE(rowPairs, const_rowPairs)
WIDE(columnPairs, const_columnPairs)

// Added to a count, these make it a place in a table of sixteen bytes, or else one that gives zero.
WIDE(from0, 0x8080808080808070)
WIDE(from1, 0x80808080808080ff)
WIDE(from16, 0x80808080808080f0)

CONSTANT(two, 2)
CONSTANT(firstIndexes, 0x03020100)

// NIBBLES looks the low and the high half of each byte up in tables, and adds. It overwrites Y1 and Y2.
#define NIBBLES(low, high, bytes) \
	VPSRLQ $4, bytes, Y1; VPAND lowNibbles<>(SB), bytes, bytes; VPAND lowNibbles<>(SB), Y1, Y1; \
	VMOVDQU low<>(SB), Y2; VPSHUFB bytes, Y2, bytes; VMOVDQU high<>(SB), Y2; VPSHUFB Y1, Y2, Y1; VPADDB Y1, bytes, bytes

// TURN turns boards half round, which makes the rays towards a1 run towards h8.
#define TURN(boards) VPSHUFB bytesReversed<>(SB), boards, boards; NIBBLES(nibblesReversedHigh, nibblesReversed, boards)

#define COUNT(boards) NIBBLES(nibbleCounts, nibbleCounts, boards); VPSADBW Y8, boards, boards

// RISING adds the flips of the squares in Y3 on one ray, where the lowest disc that cannot be
// crossed must be the mover's. Y8 is zero and Y9 minus one.
#define RISING(ray, crossable, mover, flips) \
	VPBROADCASTQ ray<>(SB), Y0; VPSLLVQ Y3, Y0, Y0; \
	VPANDN Y0, crossable, Y1; VPADDQ Y9, Y1, Y2; VPXOR Y2, Y1, Y1; VPAND Y1, Y0, Y0; \
	VPANDN Y0, mover, Y1; VPCMPEQQ Y0, Y1, Y0; VPANDN Y1, Y0, Y0; VPOR Y0, flips, flips

// FLIPS starts with the row, where adding the next square carries through a run.
#define FLIPS(mover, opponent, inner, flips) \
	VPBROADCASTQ two<>(SB), Y0; VPSLLVQ Y3, Y0, Y0; \
	VPADDB Y0, inner, flips; VPAND mover, flips, flips; VPSUBUSB Y0, flips, flips; \
	RISING(up7, inner, mover, flips); RISING(up8, opponent, mover, flips); RISING(up9, inner, mover, flips)

// REPLIES adds to Y7 the squares after the runs of crossable discs that start beside Y4's, one way.
// Y2 has the crossable discs that follow another.
#define REPLIES(SHIFT, step, crossable) \
	SHIFT $step, Y4, Y0; VPAND crossable, Y0, Y0; \
	GROW(SHIFT, step, crossable); GROW(SHIFT, 2*step, Y2); GROW(SHIFT, 2*step, Y2); \
	SHIFT $step, Y0, Y0; VPOR Y0, Y7, Y7

#define GROW(SHIFT, step, over) SHIFT $(step), Y0, Y1; VPAND over, Y1, Y1; VPOR Y1, Y0, Y0
#define DOWN(step, crossable) VPSRLQ $step, crossable, Y2; VPAND crossable, Y2, Y2; REPLIES(VPSRLQ, step, crossable)
#define AXIS(step, crossable) DOWN(step, crossable); VPSLLQ $step, Y2, Y2; REPLIES(VPSLLQ, step, crossable)

// NEXT moves the lowest square of AX into a byte of DX, and its cost into one of R8.
#define NEXT(shift) \
	TZCNTQ AX, BX; BLSRQ AX, AX; MOVBLZX moveCosts_square(SI)(BX*1), R9; \
	SHLL $shift, BX; ORL BX, DX; SHLL $shift, R9; ORL R9, R8

// LOOKUP adds to Y6 the entries of a table for the counts in Y0.
#define LOOKUP(table, from) VPADDB from<>(SB), Y0, Y1; VBROADCASTI128 (table)(SI), Y2; VPSHUFB Y1, Y2, Y1; VPADDQ Y1, Y6, Y6

// func expandAVX2(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)
// Each lane is one move, and each turn of the loop takes four.
TEXT ·expandAVX2(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), DI
	MOVQ costs+8(FP), SI
	MOVQ moves+32(FP), AX
	VPBROADCASTQ mover+16(FP), Y15
	VPBROADCASTQ opponent+24(FP), Y14
	VPBLENDD $0xcc, Y14, Y15, Y11
	TURN(Y11)
	VPSHUFD $0x44, Y11, Y12
	VPSHUFD $0xee, Y11, Y11
	VPAND wideInner<>(SB), Y14, Y13
	VPAND wideInner<>(SB), Y11, Y10
	VPXOR Y8, Y8, Y8
	VPCMPEQQ Y9, Y9, Y9
	VPSRLD $1, X9, X0
	VMOVDQU X0, (children_ranks+16)(DI)
	XORL CX, CX

four:
	TZCNTQ AX, DX
	BLSRQ AX, AX
	MOVBLZX moveCosts_square(SI)(DX*1), R8
	NEXT(8); NEXT(16); NEXT(24)
	VMOVD DX, X3
	VPMOVZXBQ X3, Y3
	VPXOR wideLastSquare<>(SB), Y3, Y3
	FLIPS(Y12, Y11, Y10, Y5)
	TURN(Y5)
	VPXOR wideLastSquare<>(SB), Y3, Y3
	FLIPS(Y15, Y14, Y13, Y4)

	// Y4 and Y5 become the children's movers and opponents, and Y7 their moves.
	VPSRLQ $63, Y9, Y6
	VPSLLVQ Y3, Y6, Y6
	VPOR Y15, Y6, Y6
	VPOR Y4, Y5, Y5
	VPXOR Y5, Y14, Y4
	VPOR Y6, Y5, Y5
	VMOVDQU Y4, children_movers(DI)(CX*8)
	VMOVDQU Y5, children_opponents(DI)(CX*8)
	VPAND wideInner<>(SB), Y5, Y6
	VPADDQ Y4, Y4, Y7
	VPAND Y6, Y7, Y7
	VPADDQ Y6, Y7, Y7
	AXIS(8, Y5); DOWN(1, Y6); AXIS(7, Y6); AXIS(9, Y6)
	VPOR Y4, Y5, Y0
	VPANDN Y7, Y0, Y7
	VMOVDQU Y7, children_moves(DI)(CX*8)

	// The costs go to Y6: the square, its region, the discs beside corners, and the replies.
	VMOVD R8, X6
	VPMOVZXBQ X6, Y6
	VPAND quadrantBits<>(SB), Y3, Y1
	VPBROADCASTQ firstQuadrant<>(SB), Y0
	VPSLLVQ Y1, Y0, Y0
	VPOR Y14, Y15, Y1
	VPANDN Y0, Y1, Y0
	COUNT(Y0)
	LOOKUP(moveCosts_region+1, from1)

	VPSRLQ $1, Y5, Y0
	VPSRLQ $8, Y5, Y1
	VPAND rowPairs<>(SB), Y0, Y0
	VPAND columnPairs<>(SB), Y1, Y1
	VPAND Y5, Y0, Y0
	VPAND Y5, Y1, Y1
	VPSLLQ $2, Y1, Y1
	VPOR Y1, Y0, Y0
	COUNT(Y0)
	VPBROADCASTQ moveCosts_anchored(SI), Y1
	VPMULUDQ Y1, Y0, Y0
	VPSUBQ Y0, Y6, Y6

	VPSRLQ $7, Y7, Y1
	VPAND westCorners<>(SB), Y7, Y0
	VPAND westCorners<>(SB), Y1, Y1
	VPADDB Y1, Y0, Y0
	VPSADBW Y8, Y0, Y0
	VPBROADCASTQ moveCosts_cornerReply(SI), Y1
	VPMULUDQ Y1, Y0, Y0
	VPADDQ Y0, Y6, Y6

	COUNT(Y7)
	VPMINUB mostReplies<>(SB), Y7, Y0
	LOOKUP(moveCosts_replies, from0)
	LOOKUP(moveCosts_replies+16, from16)

	// A lane without a move gets the rank tried.
	VEXTRACTI128 $1, Y6, X0
	VSHUFPS $0x88, X0, X6, X6
	VPSLLD $6, X6, X6
	IMUL3L $0x01010101, CX, BX
	ADDL firstIndexes<>(SB), BX
	VMOVD BX, X0
	VPMOVZXBD X0, X0
	VPOR X0, X6, X6
	VMOVD DX, X0
	VPMOVZXBD X0, X0
	VPSLLD $25, X0, X0
	VPSRLD $1, X9, X1
	VBLENDVPS X0, X1, X6, X6
	VMOVDQU X6, children_ranks(DI)(CX*4)

	ADDL $4, CX
	TESTQ AX, AX
	JNE four
	VZEROUPPER
	RET
