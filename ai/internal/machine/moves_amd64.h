// Legal moves with one direction to a lane, for the kernels that need them.

DATA steps<>+0(SB)/8, $1
DATA steps<>+8(SB)/8, $7
DATA steps<>+16(SB)/8, $9
DATA steps<>+24(SB)/8, $8
GLOBL steps<>(SB), RODATA|NOPTR, $32

// The squares that a run can cross in each direction without wrapping round the board.
DATA crossable<>+0(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA crossable<>+8(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA crossable<>+16(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA crossable<>+24(SB)/8, $0xffffffffffffffff
GLOBL crossable<>(SB), RODATA|NOPTR, $32

// RUNS finds the runs of Y13's discs that start beside a disc in from, going one way.
// Y14 holds the steps and Y15 twice the steps. It overwrites Y10 and Y11.
#define RUNS(SHIFT, from, run) \
	SHIFT Y14, Y13, Y10; VPAND Y13, Y10, Y10; \
	SHIFT Y14, from, run; VPAND Y13, run, run; \
	SHIFT Y14, run, Y11; VPAND Y13, Y11, Y11; VPOR Y11, run, run; \
	SHIFT Y15, run, Y11; VPAND Y10, Y11, Y11; VPOR Y11, run, run; \
	SHIFT Y15, run, Y11; VPAND Y10, Y11, Y11; VPOR Y11, run, run

// MERGE ors the four lanes of Y8 into X8.
#define MERGE \
	VEXTRACTI128 $1, Y8, X9; VPOR X9, X8, X8; \
	VPSHUFD $0x4e, X8, X9; VPOR X9, X8, X8

// MOVES is core.Moves on two broadcast boards. It overwrites Y8-Y11 and Y13.
#define MOVES(mover, opponent, moves) \
	VPAND crossable<>(SB), opponent, Y13; \
	RUNS(VPSLLVQ, mover, Y8); VPSLLVQ Y14, Y8, Y8; \
	RUNS(VPSRLVQ, mover, Y9); VPSRLVQ Y14, Y9, Y9; \
	VPOR Y9, Y8, Y8; VPOR mover, opponent, Y9; VPANDN Y8, Y9, Y8; \
	MERGE; VMOVQ X8, moves
