#include "go_asm.h"
#include "textflag.h"

#define LINE(group, i) \
	MOVBLZX R9, AX; SHRQ $8, R9; SHLL $5, AX; \
	MOVOU (Reader_groups+65536*group+8192*i)(SI)(AX*1), X2; PADDW X2, X0; \
	MOVOU (Reader_groups+65536*group+8192*i+16)(SI)(AX*1), X3; PADDW X3, X1

// SHIFTIN is groupTable.shiftIn on X0 and X1.
#define SHIFTIN(group, set) \
	MOVQ set, R9; PADDW X0, X0; PADDW X1, X1; \
	LINE(group, 0); LINE(group, 1); LINE(group, 2); LINE(group, 3); \
	LINE(group, 4); LINE(group, 5); LINE(group, 6); LINE(group, 7)

#define OFFSETS(UNPACK, numbers, i) \
	MOVO numbers, X2; UNPACK X14, X2; MOVOU (Reader_firstRows+16*(i))(SI), X3; \
	PADDL X3, X2; PSLLL $6, X2; MOVOU X2, (16*(i))(SP)

// WRITE stores the offsets of the rows of the group in X0 and X1, and clears those.
#define WRITE(group) \
	OFFSETS(PUNPCKLWL, X0, 4*group); OFFSETS(PUNPCKHWL, X0, 4*group+1); \
	OFFSETS(PUNPCKLWL, X1, 4*group+2); OFFSETS(PUNPCKHWL, X1, 4*group+3); PXOR X0, X0; PXOR X1, X1

// QUARTER adds a part of the row at offset AX: as whole words, and its odd bytes apart.
#define QUARTER(offset, whole, odd) MOVOU offset(DI)(AX*1), X8; PADDW X8, whole; PSRLW $8, X8; PADDW X8, odd

#define ACTIVATE(i, sums) \
	MOVOU (Head_SumBias+16*(i))(DX), X8; PADDW X8, sums; PMAXSW X14, sums; PMINSW X13, sums; \
	PMULLW sums, sums; PSRLW $const_squareShift, sums; MOVOU sums, (16*(i))(SP)

#define PART(i, whole, odd) MOVO odd, X8; PSLLW $8, X8; PSUBW X8, whole; ACTIVATE(i, whole); ACTIVATE(i+4, odd)

#define UNITS(offset, sums) MOVOU (offset)(AX), X6; PMADDWL X5, X6; PADDL X6, sums
#define PAIR(i) PSHUFD $(0x55*i), X4, X5; UNITS(64*i, X0); UNITS(64*i+16, X1); UNITS(64*i+32, X2); UNITS(64*i+48, X3)

// func addHidden(hidden *[Hidden]int32, reader *Reader, rows *Row, head *Head, v *view)
TEXT ·addHidden(SB), NOSPLIT, $208-40
	MOVQ reader+8(FP), SI
	MOVQ rows+16(FP), DI
	MOVQ head+24(FP), DX
	MOVQ v+32(FP), BX

	// The offsets of the rows go to the frame.
	PXOR X14, X14
	PXOR X0, X0
	PXOR X1, X1
	SHIFTIN(0, view_opponent(BX)); SHIFTIN(0, view_mover(BX)); WRITE(0)
	SHIFTIN(1, view_opponent(BX)); SHIFTIN(1, view_mover(BX)); WRITE(1)
	SHIFTIN(2, view_access(BX)); SHIFTIN(2, (view_access+8)(BX)); SHIFTIN(2, (view_access+16)(BX)); WRITE(2)
	MOVQ view_mobilityRows(BX), AX
	SHLQ $6, AX
	MOVQ AX, (4*const_patternCount)(SP)

	PXOR X2, X2
	PXOR X3, X3
	PXOR X4, X4
	PXOR X5, X5
	PXOR X6, X6
	PXOR X7, X7
	XORL CX, CX

row:
	MOVL (SP)(CX*4), AX
	QUARTER(0, X0, X4); QUARTER(16, X1, X5); QUARTER(32, X2, X6); QUARTER(48, X3, X7)
	INCL CX
	CMPL CX, $const_Inputs
	JB row

	PCMPEQW X13, X13
	PSRLW $8, X13 // MaxSum
	PART(0, X0, X4); PART(1, X1, X5); PART(2, X2, X6); PART(3, X3, X7)

	MOVQ hidden+0(FP), BX
	MOVOU (BX), X0
	MOVOU 16(BX), X1
	MOVOU 32(BX), X2
	MOVOU 48(BX), X3
	LEAQ Head_Weights(DX), AX
	XORL CX, CX

pairs:
	MOVOU (SP)(CX*2), X4
	PAIR(0); PAIR(1); PAIR(2); PAIR(3)
	ADDQ $256, AX
	ADDL $8, CX
	CMPL CX, $const_Width
	JB pairs

	MOVOU X0, (BX)
	MOVOU X1, 16(BX)
	MOVOU X2, 32(BX)
	MOVOU X3, 48(BX)
	RET
