#include "go_asm.h"
#include "textflag.h"

// The routines of last.go, in half the instructions that the compiler needs for them.
// They call each other with their arguments in registers. R12 points to lastGains, R13 has
// the lead that the mover needs, and a result in AX is negative if the mover reaches it.

DATA factor<>+0(SB)/8, $0x0101010101010101
GLOBL factor<>(SB), RODATA|NOPTR, $8

#define INDEX(own, st, line, factor, index) MOVQ line(st), index; ANDQ own, index; IMULQ factor, index; SHRQ $56, index

#define LINEFLIPS(own, st, i, line, in, out, flips) \
	INDEX(own, st, line, in, flips); MOVBLZX (star_rowFlips+256*i)(st)(flips*1), flips; IMULQ out, flips; ANDQ line(st), flips

// FLIPS is star.flips of the discs in CX, and sets the zero flag if there are none. It overwrites DX.
#define FLIPS(st, flips) \
	LINEFLIPS(CX, st, 0, star_row, factor<>(SB), factor<>(SB), flips); \
	LINEFLIPS(CX, st, 1, star_rising, factor<>(SB), factor<>(SB), DX); ORQ DX, flips; \
	LINEFLIPS(CX, st, 2, star_falling, factor<>(SB), factor<>(SB), DX); ORQ DX, flips; \
	LINEFLIPS(CX, st, 3, star_column, star_squeezeColumn(st), star_spreadColumn(st), DX); ORQ DX, flips

// SEES keeps in CX what one star sees past another. It overwrites DX.
#define SEES(st, other) MOVQ star_square(other), DX; ANDQ star_inSight(st)(DX*8), CX

#define LINECOUNT(own, st, i, line, in, count) INDEX(own, st, line, in, count); MOVWLZX (star_counts+512*i)(st)(count*2), count

// FINISH replaces flips with a number that is negative if they are a move, and one that reaches the lead.
// The opponent has the last square.
#define FINISH(st, flips) \
	XORQ R9, flips; \
	LINECOUNT(flips, st, 0, star_row, factor<>(SB), CX); \
	LINECOUNT(flips, st, 1, star_rising, factor<>(SB), DX); ADDL DX, CX; \
	LINECOUNT(flips, st, 2, star_falling, factor<>(SB), DX); ADDL DX, CX; \
	LINECOUNT(flips, st, 3, star_column, star_squeezeColumn(st), DX); ADDL DX, CX; \
	MOVBQSX (R12)(CX*1), CX; POPCNTQ flips, DX; LEAQ -64(R13)(DX*2), DX; ADDQ DX, CX; \
	XORQ R9, flips; CMOVQNE CX, flips

#define TURN NEGQ R13; INCQ R13

// OVER is the result of a game that ends with some squares empty.
#define OVER(mover, opponent, empties) \
	POPCNTQ mover, CX; POPCNTQ opponent, DX; SUBQ DX, CX; \
	LEAQ empties(CX), AX; LEAQ -empties(CX), DX; CMOVQLT DX, AX; CMOVQEQ CX, AX; SUBQ R13, AX; NOTQ AX

#define BOTHORDERS(stuck) \
	MOVQ R8, CX; SEES(SI, DI); FLIPS(SI, AX); \
	MOVQ R8, CX; SEES(DI, SI); FLIPS(DI, BX); \
	MOVQ AX, CX; ORQ BX, CX; JEQ stuck; \
	FINISH(DI, AX); FINISH(SI, BX); ORQ BX, AX

// two is twoReach for the sides R8 and R9 and the stars SI and DI. It overwrites the sides and AX-DX.
TEXT two<>(SB), NOSPLIT|NOFRAME, $0
	BOTHORDERS(pass)
	RET

pass:
	XCHGQ R8, R9
	TURN
	BOTHORDERS(over)

back:
	NOTQ AX
	TURN
	RET

over:
	OVER(R8, R9, 2)
	JMP back

// THIRDLAST tries the star R14. R13 is already the opponent's.
#define THIRDLAST(next) \
	MOVQ R10, CX; SEES(R14, SI); SEES(R14, DI); FLIPS(R14, R8); JEQ next; \
	MOVQ star_bit(R14), R9; ORQ R10, R9; ORQ R8, R9; XORQ R11, R8; \
	CALL two<>(SB); ORL $1, R15; TESTQ AX, AX; JPL done

// ALONEFIRST swaps R14 with third if it shares its quadrant with second.
#define ALONEFIRST(second, third) \
	MOVQ star_square(R14), AX; XORQ star_square(second), AX; TESTL $const_quadrantBits, AX; \
	MOVQ R14, AX; CMOVQEQ third, R14; CMOVQEQ AX, third

// three is threeReach for the sides R10 and R11 and the stars R14, SI and DI. It keeps only R12.
// R15 has 1 once there is a move, and its sign is set after a pass.
TEXT three<>(SB), NOSPLIT|NOFRAME, $0
	ALONEFIRST(SI, DI)
	ALONEFIRST(DI, SI)
	XORL R15, R15

first:
	TURN
	THIRDLAST(second)

second:
	XCHGQ R14, SI
	THIRDLAST(third)

third:
	XCHGQ R14, DI
	THIRDLAST(none)

none:
	MOVQ $-1, AX
	TESTL $1, R15
	JEQ pass

done:
	// AX is the opponent's result, who after a pass is the side that was asked about.
	SHLQ $32, R15
	XORQ R15, AX
	NOTQ AX
	RET

pass:
	XCHGQ R10, R11
	XORL $0x80000000, R15
	JMI first
	OVER(R10, R11, 3)
	RET

// TAKE moves the lowest square of CX, which is a part of BX, out of BX and into a slot of the frame.
// An older processor runs TZCNT as BSF, which gives the same here.
#define TAKE(slot) \
	TZCNTQ CX, CX; BTRQ CX, BX; IMUL3Q $star__size, CX, CX; ADDQ SI, CX; MOVQ CX, slot(SP)

#define TAKELONE(slot) MOVQ DI, CX; ANDQ BX, CX; CMOVQEQ BX, CX; TAKE(slot)

#define FOURTHLAST(a, b, c, d, next) \
	MOVQ a(SP), BX; MOVQ b(SP), R14; MOVQ c(SP), SI; MOVQ d(SP), DI; \
	MOVQ mover+0(FP), R11; MOVQ R11, CX; SEES(BX, R14); SEES(BX, SI); SEES(BX, DI); FLIPS(BX, R10); JEQ next; \
	ORQ star_bit(BX), R11; ORQ R10, R11; XORQ opponent+8(FP), R10; MOVQ 32(SP), R13; \
	MOVB $1, moved+25(FP); CALL three<>(SB); TESTQ AX, AX; JPL reached

// func tryLastScalar(mover, opponent core.Bitboard, target int) (reached, moved bool)
TEXT ·tryLastScalar(SB), NOSPLIT, $40-26
	MOVB $0, reached+24(FP)
	MOVB $0, moved+25(FP)
	MOVQ $1, AX // 1 - leadNeeded(target)
	SUBQ target+16(FP), AX
	LEAQ 1(AX), CX
	CMOVQMI CX, AX
	MOVQ AX, 32(SP)

	// BX has the empty squares, and DI those that touch no other.
	MOVQ mover+0(FP), BX
	ORQ opponent+8(FP), BX
	NOTQ BX
	MOVQ $0x7f7f7f7f7f7f7f7f, DX
	MOVQ BX, DI
	SHRQ $1, DI
	ANDQ DX, DI
	ANDQ BX, DX
	ADDQ DX, DX
	ORQ DX, DI
	MOVQ BX, DX
	ORQ DI, DX
	MOVQ DX, AX
	SHLQ $8, AX
	SHRQ $8, DX
	ORQ AX, DI
	ORQ DX, DI
	NOTQ DI

	LEAQ ·stars(SB), SI
	LEAQ ·lastGains(SB), R12
	TAKELONE(0)
	TAKELONE(8)
	MOVQ BX, CX; TAKE(16)
	MOVQ BX, CX; TAKE(24)
	FOURTHLAST(0, 8, 16, 24, second)

second:
	FOURTHLAST(8, 0, 16, 24, third)

third:
	FOURTHLAST(16, 0, 8, 24, fourth)

fourth:
	FOURTHLAST(24, 0, 8, 16, none)

none:
	RET

reached:
	MOVB $1, reached+24(FP)
	RET
