#include "go_asm.h"
#include "textflag.h"
#include "../internal/machine/moves_amd64.h"

// DIGITS weighs one pair of squares of every disc pattern, from the board's 64 digits in Z0.
#define DIGITS(pair, out) \
	VMOVDQU64 (Reader_discSquares+64*pair)(SI), Z6; VPERMB Z0, Z6, Z6; \
	VMOVDQU64 (Reader_discValues+64*pair)(SI), Z7; VPMADDUBSW Z6, Z7, out

// ACCESS weighs four squares of every access pattern likewise.
#define ACCESS(four, out) \
	VMOVDQU64 (Reader_accessSquares+64*four)(SI), Z6; VPERMB Z0, Z6, Z6; \
	VMOVDQU64 (Reader_accessValues+64*four)(SI), Z7; VPXORD out, out, out; VPDPBUSD Z6, Z7, out

// RUNENDS is the squares after the runs of Z17's discs that start beside Z16's, going one way.
#define RUNENDS(SHIFT, run) \
	SHIFT Z18, Z17, Z22; VPANDQ Z17, Z22, Z22; \
	SHIFT Z18, Z16, run; VPANDQ Z17, run, run; \
	SHIFT Z18, run, Z23; VPTERNLOGQ $0xf8, Z17, Z23, run; \
	SHIFT Z19, run, Z23; VPTERNLOGQ $0xf8, Z22, Z23, run; \
	SHIFT Z19, run, Z23; VPTERNLOGQ $0xf8, Z22, Z23, run; \
	SHIFT Z18, run, run

// ROW adds the row at offset AX: as whole words, and its odd bytes apart.
#define ROW(whole, odd) \
	VMOVDQU64 (DI)(AX*1), Z6; VPADDW Z6, whole, whole; \
	VPSRLW $8, Z6, Z6; VPADDW Z6, odd, odd

#define ROWS(i) \
	MOVL (4*i)(R8), AX; ROW(Z0, Z1); MOVL (4*i+4)(R8), AX; ROW(Z2, Z3); \
	MOVL (4*i+8)(R8), AX; ROW(Z0, Z1); MOVL (4*i+12)(R8), AX; ROW(Z2, Z3)

#define ACTIVATE(sums) \
	VPMAXSW Z6, sums, sums; VPMINSW Z7, sums, sums; \
	VPMULLW sums, sums, sums; VPSRLW $const_squareShift, sums, sums

#define PAIR(i, sum) \
	VPBROADCASTD (4*(i))(R8), Z6; VPDPWSSD (Head_Weights+64*(i))(DX), Z6, sum

#define PAIRS(i) \
	PAIR(i, Z8); PAIR(i+1, Z9); PAIR(i+2, Z10); PAIR(i+3, Z11); \
	PAIR(i+4, Z12); PAIR(i+5, Z13); PAIR(i+6, Z14); PAIR(i+7, Z15)

// func outputAVX512(reader *Reader, rows *Row, head *Head, mover, opponent core.Bitboard) int32
TEXT ·outputAVX512(SB), NOSPLIT, $256-44
	MOVQ reader+0(FP), SI
	MOVQ rows+8(FP), DI
	MOVQ head+16(FP), DX
	LEAQ 63(SP), R8
	ANDQ $-64, R8

	// The offsets of the disc patterns' rows go to R8.
	KMOVQ mover+24(FP), K1
	KMOVQ opponent+32(FP), K2
	MOVL $0x01010101, AX
	VPBROADCASTD AX, Z25
	VMOVDQU8.Z Z25, K1, Z0
	VPADDB Z25, Z25, K2, Z0
	DIGITS(3, Z4)
	DIGITS(4, Z5)
	DIGITS(0, Z1)
	DIGITS(1, Z2)
	DIGITS(2, Z3)
	MOVL $729, AX
	VPBROADCASTW AX, Z6
	VPADDW Z5, Z4, Z4
	VPMULLW Z6, Z4, Z4
	VPADDW Z2, Z1, Z1
	VPADDW Z3, Z1, Z1
	VPADDW Z4, Z1, Z1
	VEXTRACTI64X4 $1, Z1, Y2
	VPMOVZXWD Y1, Z1
	VPMOVZXWD Y2, Z2
	VPADDD Reader_firstRows(SI), Z1, Z1
	VPADDD (Reader_firstRows+64)(SI), Z2, Z2
	VPSLLD $6, Z1, Z1
	VPSLLD $6, Z2, Z2
	VMOVDQA64 Z1, (R8)
	VMOVDQA64 Z2, 64(R8)

	// Both sides' moves go to BX and CX, the mover's from the lower four lanes.
	VPBROADCASTQ mover+24(FP), Z20
	VPBROADCASTQ opponent+32(FP), Z21
	VINSERTI64X4 $1, Y21, Z20, Z16
	VINSERTI64X4 $1, Y20, Z21, Z17
	VPORQ Z20, Z21, Z24
	VBROADCASTI64X4 crossable<>(SB), Z18
	VPANDQ Z18, Z17, Z17
	VBROADCASTI64X4 steps<>(SB), Z18
	VPADDQ Z18, Z18, Z19
	RUNENDS(VPSLLVQ, Z20)
	RUNENDS(VPSRLVQ, Z21)
	VPORQ Z21, Z20, Z20
	VPERMQ $0x4e, Z20, Z21
	VPORQ Z21, Z20, Z20
	VPSHUFD $0x4e, Z20, Z21
	VPTERNLOGQ $0x54, Z24, Z21, Z20 // (Z20 | Z21) &^ Z24
	VEXTRACTI64X2 $2, Z20, X21
	VMOVQ X20, BX
	VMOVQ X21, CX

	// The offsets of the access patterns' rows follow.
	KORQ K1, K2, K1
	KMOVQ BX, K3
	KMOVQ CX, K4
	VPADDB Z25, Z25, Z26
	VPADDB.Z Z26, Z26, K1, Z0
	VPADDB Z25, Z0, K2, Z0
	VPADDB Z25, Z0, K3, Z0
	VPADDB Z26, Z0, K4, Z0
	ACCESS(1, Z2)
	ACCESS(0, Z1)
	MOVL $1296, AX
	VPBROADCASTD AX, Z6
	VPADDD (Reader_firstRows+128)(SI), Z1, Z1
	VPDPWSSD Z6, Z2, Z1
	VPSLLD $6, Z1, Z1
	VMOVDQA64 Z1, 128(R8)
	POPCNTQ BX, BX
	POPCNTQ CX, CX

	VPXOR X0, X0, X0
	VPXOR X1, X1, X1
	VPXOR X2, X2, X2
	VPXOR X3, X3, X3
	ROWS(0); ROWS(4); ROWS(8); ROWS(12); ROWS(16); ROWS(20); ROWS(24); ROWS(28)
	LEAQ const_moverMobilityRow(BX), AX
	SHLQ $6, AX
	ROW(Z0, Z1)
	LEAQ const_opponentMobilityRow(CX), AX
	SHLQ $6, AX
	ROW(Z2, Z3)
	ROWS(32); ROWS(36); ROWS(40); ROWS(44)
	VPADDW Z2, Z0, Z0
	VPADDW Z3, Z1, Z1
	VPSLLW $8, Z1, Z2
	VPADDW Head_SumBias(DX), Z0, Z0
	VPADDW (Head_SumBias+64)(DX), Z1, Z1
	VPSUBW Z2, Z0, Z0

	VPXOR X6, X6, X6
	MOVL $const_MaxSum, AX
	VPBROADCASTW AX, Z7
	ACTIVATE(Z0)
	ACTIVATE(Z1)
	VMOVDQA64 Z0, (R8)
	VMOVDQA64 Z1, 64(R8)

	VMOVDQU64 Head_HiddenBias(DX), Z8
	VPXOR X9, X9, X9
	VPXOR X10, X10, X10
	VPXOR X11, X11, X11
	VPXOR X12, X12, X12
	VPXOR X13, X13, X13
	VPXOR X14, X14, X14
	VPXOR X15, X15, X15
	PAIRS(0); PAIRS(8); PAIRS(16); PAIRS(24)
	VPADDD Z9, Z8, Z8
	VPADDD Z11, Z10, Z10
	VPADDD Z13, Z12, Z12
	VPADDD Z15, Z14, Z14
	VPADDD Z10, Z8, Z8
	VPADDD Z14, Z12, Z12
	VPADDD Z12, Z8, Z0

	VPSRAD $const_weightShift, Z0, Z0
	VPMAXSD Head_Floor(DX), Z0, Z0
	VPMULLD Head_Output(DX), Z0, Z0
	VEXTRACTI64X4 $1, Z0, Y1
	VPADDD Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDD X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPADDD X1, X0, X0
	VMOVD X0, AX
	MOVL AX, ret+40(FP)
	VZEROUPPER
	RET
