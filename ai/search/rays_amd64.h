// The constants that both widths of the kernel for children use.

#define CONSTANT(name, value) DATA name<>(SB)/8, $value; GLOBL name<>(SB), RODATA|NOPTR, $8

CONSTANT(firstQuadrant, 0x0f0f0f0f)

// The rays from a1. Shifted to another square they wrap round the board,
// but a run of inner discs stops before that.
CONSTANT(up7, 0x0002040810204080)
CONSTANT(up8, 0x0101010101010100)
CONSTANT(up9, 0x8040201008040200)
