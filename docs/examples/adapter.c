/* Turns a course's escolhejogada into an engine that speaks NBoard's protocol.
 *
 *     cc -O2 -o ana adapter.c ana.c
 *     othello match 3 nboard:./ana
 */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Cells and colours are 1 for White, -1 for Black and 0 for empty. Indexes are from 0. */
void escolhejogada(int tabuleiro[8][8], int cor, int *linha, int *coluna);

/* Everything here is static, so that no name clashes with one of the student's. */
static int board[8][8], turn = -1;

static int inside(int row, int column) { return row >= 0 && row < 8 && column >= 0 && column < 8; }

static void flip_run(int row, int column, int down, int right) {
    int r = row + down, c = column + right;
    while (inside(r, c) && board[r][c] == -turn) r += down, c += right;
    if (!inside(r, c) || board[r][c] != turn) return;
    for (; r != row || c != column; r -= down, c -= right) board[r][c] = turn;
}

/* A move is "F5" or "f5", and "PA" is a pass. */
static void play(const char *move) {
    int column = toupper((unsigned char)move[0]) - 'A', row = move[1] - '1';
    if (inside(row, column)) {
        board[row][column] = turn;
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) flip_run(row, column, down, right);
    }
    turn = -turn;
}

/* A game has BO[8, 64 cells and the side to move, and then any moves, as B[F5] or W[D6]. */
static void set_game(const char *game) {
    const char *at = strstr(game, "BO[8");
    if (!at) return;
    int cells = 0;
    for (at += 4; *at && *at != ']'; at++) {
        if (*at == ' ') continue;
        int colour = *at == 'O' ? 1 : *at == '*' ? -1 : 0;
        if (cells < 64) board[cells / 8][cells % 8] = colour;
        else turn = colour;
        cells++;
    }
    for (; *at; at++)
        if (!strncmp(at, "]B[", 3) || !strncmp(at, "]W[", 3)) play(at + 3);
}

/* The student gets a copy of the board, and may print: the answer starts a line of its own. */
static void answer(void) {
    int copy[8][8], row = -1, column = -1;
    memcpy(copy, board, sizeof board);
    escolhejogada(copy, turn, &row, &column);
    if (inside(row, column)) printf("\n=== %c%d\n", 'A' + column, row + 1);
    else printf("\n=== linha %d, coluna %d\n", row, column);
}

int main(void) {
    static char line[8192];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4)) {
        if (!strncmp(line, "set game", 8)) set_game(line);
        else if (!strncmp(line, "move ", 5)) play(line + 5);
        else if (!strncmp(line, "go", 2)) answer();
        else if (!strncmp(line, "ping", 4)) printf("pong%s", line + 4);
        fflush(stdout);
    }
    return 0;
}
