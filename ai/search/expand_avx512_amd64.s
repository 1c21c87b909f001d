#include "go_asm.h"
#include "textflag.h"
#include "rays_amd64.h"

DATA counting<>+0(SB)/8, $0x0706050403020100
DATA counting<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA counting<>+16(SB)/8, $0x1716151413121110
DATA counting<>+24(SB)/8, $0x1f1e1d1c1b1a1918
DATA counting<>+32(SB)/8, $0x2726252423222120
DATA counting<>+40(SB)/8, $0x2f2e2d2c2b2a2928
DATA counting<>+48(SB)/8, $0x3736353433323130
DATA counting<>+56(SB)/8, $0x3f3e3d3c3b3a3938
GLOBL counting<>(SB), RODATA|NOPTR, $64

CONSTANT(one, 1)
CONSTANT(top, 0x8000000000000000)
CONSTANT(corners, 0x8100000000000081)
CONSTANT(lastSquare, 63)
CONSTANT(inner, 0x7e7e7e7e7e7e7e7e)
CONSTANT(quadrantShift, const_quadrantBits)
CONSTANT(rowPairs, const_rowPairs)
CONSTANT(columnPairs, const_columnPairs)

// The rays from h8.
CONSTANT(down1, 0x7f00000000000000)
CONSTANT(down7, 0x0102040810204000)
CONSTANT(down8, 0x0080808080808080)
CONSTANT(down9, 0x0040201008040201)

// RISING finds the flips of the squares in Z3 on one ray, where the lowest disc that cannot be
// crossed must be the mover's (Z16).
#define RISING(ray, crossable, flips) \
	VPBROADCASTQ ray<>(SB), Z8; VPSLLVQ Z3, Z8, Z8; \
	VPANDNQ Z8, crossable, Z9; VPSUBQ Z19, Z9, Z10; \
	VPTERNLOGQ $0x20, Z16, Z10, Z9; VPTESTMQ Z9, Z9, K2; \
	VPTERNLOGQ.Z $0x80, crossable, Z10, K2, Z8; VPORQ Z8, flips, flips

// FALLING does the same towards a1, with Z4 the distance from h8.
#define FALLING(ray, crossable, flips) \
	VPBROADCASTQ ray<>(SB), Z8; VPSRLVQ Z4, Z8, Z8; \
	VPANDNQ Z8, crossable, Z9; VPLZCNTQ Z9, Z9; \
	VPSRAVQ Z9, Z20, Z10; VPSRLVQ Z9, Z20, Z9; VPTESTMQ Z16, Z9, K2; \
	VPTERNLOGQ.Z $0x80, crossable, Z10, K2, Z8; VPORQ Z8, flips, flips

// REPLIES finds, along one axis, the squares after the runs of crossable discs that start beside Z5's.
#define REPLIES(step, crossable, ends) \
	VPSLLQ $step, crossable, Z10; VPANDQ crossable, Z10, Z10; VPSRLQ $step, Z10, Z11; \
	VPSLLQ $step, Z5, Z8; VPANDQ crossable, Z8, Z8; \
	VPSRLQ $step, Z5, Z9; VPANDQ crossable, Z9, Z9; \
	GROW(step, crossable, crossable); GROW(2*step, Z10, Z11); GROW(2*step, Z10, Z11); \
	VPSLLQ $step, Z8, Z8; VPSRLQ $step, Z9, Z9; VPORQ Z9, Z8, ends

#define GROW(step, up, down) \
	VPSLLQ $(step), Z8, Z12; VPTERNLOGQ $0xf8, up, Z12, Z8; \
	VPSRLQ $(step), Z9, Z12; VPTERNLOGQ $0xf8, down, Z12, Z9

// func expandAVX512(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)
// Each lane is one move, and each turn of the loop takes eight.
TEXT ·expandAVX512(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), DI
	MOVQ moves+32(FP), AX
	VPBROADCASTQ mover+16(FP), Z16
	VPBROADCASTQ opponent+24(FP), Z17
	VPANDQ.BCST inner<>(SB), Z17, Z18
	VPBROADCASTQ one<>(SB), Z19
	VPBROADCASTQ top<>(SB), Z20
	VPORQ Z16, Z17, Z22
	KMOVQ AX, K1
	VMOVDQU64 counting<>(SB), Z0
	VPCOMPRESSB Z0, K1, Z0
	POPCNTQ AX, BX
	VPBROADCASTD BX, Y21
	XORL CX, CX
	LEAQ counting<>(SB), DX
	MOVQ costs+8(FP), SI

eight:
	VPMOVZXBQ X0, Z3
	VPXORQ.BCST lastSquare<>(SB), Z3, Z4
	VPSLLVQ Z3, Z19, Z23
	VPADDQ Z23, Z23, Z8 // Adding the next square carries through a run on the row.
	VPADDB Z8, Z18, Z1
	VPANDQ Z16, Z1, Z1
	VPSUBUSB Z8, Z1, Z1
	VPXOR X2, X2, X2
	FALLING(down1, Z18, Z1)
	FALLING(down7, Z18, Z2)
	FALLING(down8, Z17, Z1)
	FALLING(down9, Z18, Z2)
	RISING(up7, Z18, Z2)
	RISING(up8, Z17, Z1)
	RISING(up9, Z18, Z2)

	// Z5 and Z6 become the children's movers and opponents, and Z4 their discs.
	VPORQ Z22, Z23, Z4
	VMOVDQA64 Z17, Z5
	VPTERNLOGQ $0x10, Z2, Z1, Z5 // Z5 &^ (Z1 | Z2)
	VPXORQ Z4, Z5, Z6
	VMOVDQU64 Z5, children_movers(DI)(CX*8)
	VMOVDQU64 Z6, children_opponents(DI)(CX*8)

	VPANDQ.BCST inner<>(SB), Z6, Z7
	REPLIES(8, Z6, Z1)
	REPLIES(1, Z7, Z2)
	REPLIES(7, Z7, Z13)
	REPLIES(9, Z7, Z14)
	VPTERNLOGQ $0xfe, Z13, Z2, Z1
	VPTERNLOGQ $0x54, Z4, Z14, Z1 // (Z1 | Z14) &^ Z4
	VMOVDQU64 Z1, children_moves(DI)(CX*8)

	// The costs go to Z2.
	VPANDQ.BCST quadrantShift<>(SB), Z3, Z8
	VPBROADCASTQ firstQuadrant<>(SB), Z9
	VPSLLVQ Z8, Z9, Z8
	VPANDNQ Z8, Z22, Z8
	VPOPCNTQ Z8, Z8
	MOVQ $0x0101010101010101, AX
	KMOVQ AX, K2
	VPERMB.Z moveCosts_region(SI), Z8, K2, Z8
	VPERMB.Z moveCosts_square(SI), Z3, K2, Z9
	VPADDQ Z8, Z9, Z2
	VPSRLQ $1, Z6, Z8
	VPSRLQ $8, Z6, Z9
	VPTERNLOGQ.BCST $0x80, rowPairs<>(SB), Z6, Z8
	VPTERNLOGQ.BCST $0x80, columnPairs<>(SB), Z6, Z9
	VPSLLQ $2, Z9, Z9
	VPORQ Z9, Z8, Z8
	VPOPCNTQ Z8, Z8
	VPMULUDQ.BCST moveCosts_anchored(SI), Z8, Z8
	VPSUBQ Z8, Z2, Z2
	VPOPCNTQ Z1, Z8
	VPANDQ.BCST corners<>(SB), Z1, Z9
	VPOPCNTQ Z9, Z9
	VPERMB.Z moveCosts_replies(SI), Z8, K2, Z8
	VPMULUDQ.BCST moveCosts_cornerReply(SI), Z9, Z9
	VPADDQ Z8, Z2, Z2
	VPADDQ Z9, Z2, Z2

	VPMOVQD Z2, Y2
	VPMOVZXBD (DX)(CX*1), Y3
	VPSLLD $6, Y2, Y2
	VPCMPD $1, Y21, Y3, K2 // the lanes that hold a move
	VPCMPEQD Y4, Y4, Y4
	VPSRLD $1, Y4, Y4 // tried
	VPORD Y3, Y2, K2, Y4
	VMOVDQU Y4, children_ranks(DI)(CX*4)

	VALIGNQ $1, Z0, Z0, Z0
	ADDL $8, CX
	CMPL CX, BX
	JB eight
	VZEROUPPER
	RET

// func prefetch(b *bucket)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ b+0(FP), AX
	PREFETCHT0 (AX)
	RET
