#include "go_asm.h"
#include "textflag.h"
#include "../internal/machine/moves_amd64.h"

#define LINE(group, i) \
	MOVBLZX R9, AX; SHRQ $8, R9; SHLL $5, AX; \
	VPADDW (Reader_groups+65536*group+8192*i)(SI)(AX*1), Y0, Y0

// SHIFTIN is groupTable.shiftIn on Y0.
#define SHIFTIN(group, set) \
	MOVQ set, R9; VPADDW Y0, Y0, Y0; \
	LINE(group, 0); LINE(group, 1); LINE(group, 2); LINE(group, 3); \
	LINE(group, 4); LINE(group, 5); LINE(group, 6); LINE(group, 7)

#define OFFSETS(i) \
	VPMOVZXWD X0, Y2; VPADDD (Reader_firstRows+32*(i))(SI), Y2, Y2; \
	VPSLLD $6, Y2, Y2; VMOVDQU Y2, (32*(i))(R8)

// WRITE stores the offsets of the rows of the group in Y0, and clears that.
#define WRITE(group) OFFSETS(2*group); VEXTRACTI128 $1, Y0, X0; OFFSETS(2*group+1); VPXOR X0, X0, X0

#define MOBILITY(i, moves, firstRow) \
	POPCNTQ moves, AX; ADDL $firstRow, AX; SHLL $6, AX; MOVL AX, (4*(const_patternCount+i))(R8)

// HALFROW adds half of the row at offset AX: as whole words, and its odd bytes apart.
#define HALFROW(offset, whole, odd) \
	VMOVDQU offset(DI)(AX*1), Y6; VPADDW Y6, whole, whole; \
	VPSRLW $8, Y6, Y6; VPADDW Y6, odd, odd

#define ACTIVATE(i, sums) \
	VPADDW (Head_SumBias+32*i)(DX), sums, sums; VPMAXSW Y6, sums, sums; VPMINSW Y7, sums, sums; \
	VPMULLW sums, sums, sums; VPSRLW $const_squareShift, sums, sums; VMOVDQU sums, (32*i)(R8)

#define OUTPUT(offset, sums) \
	VPSRAD $const_weightShift, sums, sums; \
	VPMAXSD (Head_Floor+offset)(DX), sums, sums; VPMULLD (Head_Output+offset)(DX), sums, sums

// func outputAVX2(reader *Reader, rows *Row, head *Head, mover, opponent core.Bitboard) int32
TEXT ·outputAVX2(SB), NOSPLIT, $256-44
	MOVQ reader+0(FP), SI
	MOVQ rows+8(FP), DI
	MOVQ head+16(FP), DX
	MOVQ mover+24(FP), BX
	MOVQ opponent+32(FP), CX
	LEAQ 31(SP), R8
	ANDQ $-32, R8

	// The offsets of the rows go to R8.
	VPBROADCASTQ mover+24(FP), Y0
	VPBROADCASTQ opponent+32(FP), Y1
	VMOVDQU steps<>(SB), Y14
	VPADDQ Y14, Y14, Y15
	MOVES(Y0, Y1, R10)
	MOVES(Y1, Y0, R11)
	MOBILITY(0, R10, const_moverMobilityRow)
	MOBILITY(1, R11, const_opponentMobilityRow)
	VPXOR X0, X0, X0
	SHIFTIN(0, CX); SHIFTIN(0, BX); WRITE(0)
	SHIFTIN(1, CX); SHIFTIN(1, BX); WRITE(1)
	ORQ CX, BX
	ORQ CX, R10
	SHIFTIN(2, BX); SHIFTIN(2, R11); SHIFTIN(2, R10); WRITE(2)

	VPXOR X0, X0, X0
	VPXOR X1, X1, X1
	VPXOR X2, X2, X2
	VPXOR X3, X3, X3
	XORL CX, CX

row:
	MOVL (R8)(CX*4), AX
	HALFROW(0, Y0, Y2)
	HALFROW(32, Y1, Y3)
	INCL CX
	CMPL CX, $const_Inputs
	JB row

	VPSLLW $8, Y2, Y4
	VPSLLW $8, Y3, Y5
	VPSUBW Y4, Y0, Y0
	VPSUBW Y5, Y1, Y1
	VPCMPEQW Y7, Y7, Y7
	VPSRLW $8, Y7, Y7 // MaxSum
	VPXOR X6, X6, X6
	ACTIVATE(0, Y0)
	ACTIVATE(1, Y1)
	ACTIVATE(2, Y2)
	ACTIVATE(3, Y3)

	VMOVDQU Head_HiddenBias(DX), Y0
	VMOVDQU (Head_HiddenBias+32)(DX), Y1
	LEAQ Head_Weights(DX), AX
	XORL CX, CX

pair:
	VPBROADCASTD (R8)(CX*4), Y6
	VPMADDWD (AX), Y6, Y2
	VPMADDWD 32(AX), Y6, Y3
	VPADDD Y2, Y0, Y0
	VPADDD Y3, Y1, Y1
	ADDQ $64, AX
	INCL CX
	CMPL CX, $(const_Width/2)
	JB pair

	OUTPUT(0, Y0)
	OUTPUT(32, Y1)
	VPADDD Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD X1, X0, X0
	VPHADDD X0, X0, X0
	VPHADDD X0, X0, X0
	VMOVD X0, AX
	MOVL AX, ret+40(FP)
	VZEROUPPER
	RET
