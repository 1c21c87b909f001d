#include "go_asm.h"
#include "textflag.h"

// The last four moves, played in all 24 orders at once and without a branch.
//
// Lane i of each half of a vector plays empty square i first. Its other squares are i^1, i^2 and
// i^3, called 1, 2 and 3, so that siblings share a lane. "1|3" means that the lower half plays 1
// and the upper half 3. "We" are the mover at the top, and "they" the opponent.

DATA orders<>+0(SB)/8, $0x0c0804000c080400  // field 0 of the four line maps
DATA orders<>+8(SB)/8, $0x0405060702030001  // 1|3
DATA orders<>+16(SB)/8, $0x0607040500010203 // 3|1
GLOBL orders<>(SB), RODATA|NOPTR, $24

DATA constants<>+0(SB)/8, $0x8040201008040201  // the matrix that reverses a byte
DATA constants<>+8(SB)/8, $0x0102040810204080  // the bytes that transpose a matrix
DATA constants<>+16(SB)/8, $0x1111111111111111 // the bytes of the row's rays
DATA constants<>+24(SB)/8, $0xf0f0f0f0f0f0f0f0 // the bytes of the reversed rays
DATA constants<>+32(SB)/8, $32
DATA constants<>+40(SB)/8, $-1
GLOBL constants<>(SB), RODATA|NOPTR, $48

// EMPTY finds the line map of the lowest square in BX, at offset AX, and takes the square out.
#define EMPTY TZCNTQ BX, AX; BLSRQ BX, BX; SHLL $5, AX

// FIELD gathers the next field of the line maps, in the order of each set of squares.
#define FIELD(first, oneThree, two, threeOne) \
	VMOVDQA64 Z2, first; VPERMI2Q Z1, Z0, first; VPSUBQ Z11, Z2, Z2; \
	VPERMQ first, Z6, oneThree; VPERMQ $0x4e, first, two; VPERMQ first, Z7, threeOne

#define RAYS(discs, star, pick, rays) \
	VPANDQ star, discs, rays; VGF2P8AFFINEQB $0, rays, pick, rays; \
	VPMULTISHIFTQB discs, pick, K6, rays; VGF2P8AFFINEQB $0, Z28, rays, K7, rays

// FLIPS leaves the rays of our flips in Z2 and of theirs in Z3, and the legal lanes in K1 and K2.
// Adding the first bit carries through a run; if it lands on an anchor, the bits between flip.
#define FLIPS(ours, theirs, star, pick, start) \
	RAYS(ours, star, pick, Z0); RAYS(theirs, star, pick, Z1); \
	VPADDB start, Z1, Z2; VPANDQ Z0, Z2, Z2; VPSUBUSB start, Z2, Z2; VPTESTMQ Z2, Z2, K1; \
	VPADDB start, Z0, Z3; VPANDQ Z1, Z3, Z3; VPSUBUSB start, Z3, Z3; VPTESTMQ Z3, Z3, K2

// CLAIM is the square and both sides' flips, as a board. Whoever plays owns all of it afterwards.
#define CLAIM(ours, theirs, star, pick, spread, start, claim) \
	FLIPS(ours, theirs, star, pick, start); \
	VPORQ Z3, Z2, Z2; VGF2P8AFFINEQB $0, Z28, Z2, K7, Z2; \
	VGF2P8AFFINEQB $0, Z2, Z29, claim; VGF2P8AFFINEQB $0, spread, claim, claim; \
	VPROLQ $32, Z2, Z3; VPORQ Z3, Z2, Z2; VPROLVQ pick, Z2, Z2; \
	VPROLVQ pick, Z30, Z3; VPTERNLOGQ $0xa8, Z3, star, Z2; \
	VPTERNLOGQ $0xea, Z2, star, claim

#define NOTE(mask, shift, lanes) KMOVB mask, AX; SHLL $shift, AX; ORL AX, lanes
#define LEGAL(shift, ours, theirs) NOTE(K1, shift, ours); NOTE(K2, shift, theirs)

// PLAY gives the claim to us in the lanes of K3 and to them in those of K4.
// In any other lane the game is over, and the board stays as it is.
#define PLAY(ours, theirs, claim, newOurs, newTheirs) \
	VPANDNQ ours, claim, newOurs; VPORQ claim, newOurs, K3, newOurs; \
	VPANDNQ theirs, claim, newTheirs; VPORQ claim, newTheirs, K4, newTheirs

#define NEXTBYTE KSHIFTRW $8, K3, K3; KSHIFTRW $8, K4, K4

// The ORs over siblings. At the third move, byte 3 repeats byte 1 with its halves swapped.
#define SECOND(lanes, any) \
	IMUL3L $0x10001, lanes, any; RORXL $8, any, AX; ORL AX, any; RORXL $4, any, AX; ORL AX, any
#define TWIN(lanes) RORXL $8, lanes, AX; ROLB $4, AX; SHLL $24, AX; ORL AX, lanes
#define THIRD(lanes, any) RORXL $16, lanes, any; ORL lanes, any

// COUNTED turns the legal lanes of the side that plays into those that count: all, if nobody plays.
#define COUNTED(ours, theirs, wePlay, theyCan) \
	NOTL theyCan; ORL theyCan, theirs; ANDNL theirs, wePlay, theirs; ANDL wePlay, ours; ORL theirs, ours

// FINISH plays the last square, theirs first in the lanes of K3, and notes where we end with Z31 discs.
#define FINISH(ours, theirs, star, pick, start, shift) \
	FLIPS(ours, theirs, star, pick, start); \
	VPOPCNTQ ours, Z6; VPOPCNTQ theirs, Z7; VPOPCNTQ Z2, Z2; VPOPCNTQ Z3, Z3; \
	VPCMPQ $6, Z7, Z6, K4; VMOVDQA64 Z6, Z0; VPCMPEQQ Z7, Z6, K5; \
	VPSUBQ Z7, Z15, K4, Z0; VMOVDQA64 Z14, K5, Z0; \
	VPSUBQ Z11, Z6, Z1; VPSUBQ Z3, Z6, K2, Z0; \
	KANDB K2, K3, K2; KANDNB K1, K2, K1; VPADDQ Z2, Z1, K1, Z0; \
	VPCMPQ $5, Z31, Z0, K1; NOTE(K1, shift, BX)

// func tryLastAVX512(mover, opponent core.Bitboard, target int) (reached, moved bool)
TEXT ·tryLastAVX512(SB), NOSPLIT, $0-26
	MOVQ mover+0(FP), BX
	ORQ opponent+8(FP), BX
	NOTQ BX
	LEAQ ·lineMaps(SB), SI
	EMPTY; VMOVDQU (SI)(AX*1), Y0
	EMPTY; VINSERTI64X4 $1, (SI)(AX*1), Z0, Z0
	EMPTY; VMOVDQU (SI)(AX*1), Y1
	EMPTY; VINSERTI64X4 $1, (SI)(AX*1), Z1, Z1
	VPMOVZXBQ orders<>+0(SB), Z2
	VPMOVZXBQ orders<>+8(SB), Z6
	VPMOVZXBQ orders<>+16(SB), Z7
	VPBROADCASTQ constants<>+40(SB), Z11
	VPSRLQ $56, Z11, Z30
	FIELD(Z12, Z16, Z20, Z24)
	FIELD(Z13, Z17, Z21, Z25)
	FIELD(Z14, Z18, Z22, Z26)
	FIELD(Z15, Z19, Z23, Z27)
	VPBROADCASTQ mover+0(FP), Z4
	VPBROADCASTQ opponent+8(FP), Z5
	VPBROADCASTQ constants<>+0(SB), Z28
	VPBROADCASTQ constants<>+8(SB), Z29
	KMOVQ constants<>+16(SB), K6
	KMOVQ constants<>+24(SB), K7

	// The first move is ours. DI has its legal lanes.
	CLAIM(Z4, Z5, Z12, Z13, Z14, Z15, Z6)
	KMOVB K1, DI
	TESTL DI, DI
	SETNE moved+25(FP)
	JEQ done
	VPORQ Z6, Z4, Z4
	VPANDNQ Z5, Z6, Z5

	// The second is 1|3 or 2|2, and theirs if they have one. R8 has the lanes that count, R10 ours.
	XORL R8, R8
	XORL R9, R9
	CLAIM(Z4, Z5, Z16, Z17, Z18, Z19, Z6); LEGAL(0, R8, R9)
	CLAIM(Z4, Z5, Z20, Z21, Z22, Z23, Z7); LEGAL(8, R8, R9)
	SECOND(R8, R10)
	SECOND(R9, DX)
	ANDNL R10, DX, R10
	KMOVW R10, K3
	KMOVW DX, K4
	PLAY(Z4, Z5, Z7, Z8, Z9)
	PLAY(Z4, Z5, Z6, Z4, Z5)
	COUNTED(R8, R9, R10, DX)

	// The third is 2|2 or 3|1 after the one, and 1|3 after the other. Likewise R11 and R13.
	XORL R11, R11
	XORL R12, R12
	CLAIM(Z8, Z9, Z16, Z17, Z18, Z19, Z10); LEGAL(8, R11, R12)
	TWIN(R11)
	TWIN(R12)
	CLAIM(Z4, Z5, Z20, Z21, Z22, Z23, Z6); LEGAL(0, R11, R12)
	CLAIM(Z4, Z5, Z24, Z25, Z26, Z27, Z7); LEGAL(16, R11, R12)
	THIRD(R11, R13)
	THIRD(R12, DX)
	MOVL R10, CX
	ANDL DX, CX
	ANDNL R13, CX, R13
	ANDNL DX, R13, CX
	KMOVW R13, K3
	KMOVW CX, K4
	PLAY(Z4, Z5, Z6, Z12, Z13)
	PLAY(Z4, Z5, Z7, Z4, Z5)
	NEXTBYTE
	PLAY(Z8, Z9, Z10, Z8, Z9)
	COUNTED(R11, R12, R13, DX)

	// The fourth ends the game. BX has the lanes in which we reach the target.
	MOVQ target+16(FP), AX
	SARQ $1, AX
	ADDQ $32, AX
	VPBROADCASTQ AX, Z31
	VPBROADCASTQ constants<>+32(SB), Z14
	VPADDQ Z14, Z14, Z15
	XORL BX, BX
	FINISH(Z8, Z9, Z24, Z25, Z27, 8)
	TWIN(BX)
	KMOVW R13, K3
	FINISH(Z12, Z13, Z24, Z25, Z27, 0)
	FINISH(Z4, Z5, Z20, Z21, Z23, 16)

	// Minimax: a player succeeds if some move that counts does. Flipping the bits in the lanes
	// where they play turns our success into theirs and back.
	NOTL R13
	NOTL R10
	XORL R13, BX
	ANDL R11, BX
	THIRD(BX, CX)
	XORL R13, CX
	XORL R10, CX
	ANDL R8, CX
	MOVWLZX CX, CX
	SECOND(CX, BX)
	XORL R10, BX
	TESTL DI, BX
	SETNE reached+24(FP)

done:
	VZEROUPPER
	RET
