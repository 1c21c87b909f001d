"""A bot that speaks NBoard's protocol. To make it your own, change choose().

othello match 3 "nboard:python3 bot.py"
"""
import re
import sys

BLACK, WHITE, EMPTY = "*", "O", "-"
OTHER = {BLACK: WHITE, WHITE: BLACK}
CORNERS = (0, 7, 56, 63)
# A board is a list of 64 cells, in this order: A1, B1 ... H8.
NAMES = [column + row for row in "12345678" for column in "ABCDEFGH"]
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def choose(board, side):
    """Takes a corner, or else leaves the opponent the fewest moves."""
    def merit(square):
        return square in CORNERS, -len(moves(play(board, side, square), OTHER[side]))
    return max(moves(board, side), key=merit)


def flips(board, side, square):
    found = []
    for down, right in DIRECTIONS:
        run, row, column = [], square // 8 + down, square % 8 + right
        while 0 <= row < 8 and 0 <= column < 8:
            cell = board[8 * row + column]
            if cell != OTHER[side]:
                found += run if cell == side else []
                break
            run.append(8 * row + column)
            row, column = row + down, column + right
    return found


def moves(board, side):
    return [s for s in range(64) if board[s] == EMPTY and flips(board, side, s)]


def play(board, side, square):
    turned = flips(board, side, square) + [square]
    return [side if s in turned else cell for s, cell in enumerate(board)]


def main():
    for line in sys.stdin:
        played = []
        if line.startswith("set game"):
            *board, side = re.search(r"BO\[8(.*?)\]", line)[1].replace(" ", "")
            played = re.findall(r"(?<=\])[BW]\[(..)", line)
        elif line.startswith("move "):
            played = [line[5:7]]
        elif line.strip() == "go":
            print("===", NAMES[choose(board, side)] if moves(board, side) else "PA", flush=True)
        elif line.startswith("ping"):
            print("pong", line[4:].strip(), flush=True)
        elif line.strip() == "quit":
            break
        for name in map(str.upper, played):
            if name != "PA":
                board = play(board, side, NAMES.index(name))
            side = OTHER[side]


main()
