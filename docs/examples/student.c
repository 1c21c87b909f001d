/* A student's file, for adapter.c. It plays the move that flips the most discs. */

static int at(int tabuleiro[8][8], int row, int column) {
    return row >= 0 && row < 8 && column >= 0 && column < 8 ? tabuleiro[row][column] : 0;
}

static int flips(int tabuleiro[8][8], int cor, int row, int column) {
    int total = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            int steps = 1;
            while (at(tabuleiro, row + steps * down, column + steps * right) == -cor) steps++;
            if (at(tabuleiro, row + steps * down, column + steps * right) == cor) total += steps - 1;
        }
    return total;
}

void escolhejogada(int tabuleiro[8][8], int cor, int *linha, int *coluna) {
    int most = 0;
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 8; column++) {
            int count = tabuleiro[row][column] ? 0 : flips(tabuleiro, cor, row, column);
            if (count > most) most = count, *linha = row, *coluna = column;
        }
}
