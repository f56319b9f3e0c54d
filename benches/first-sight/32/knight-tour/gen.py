"""Prints an input for knight-tour: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    area = 16 if size == "small" else 26
    boards = [(p, q) for p in range(1, area + 1) for q in range(1, area // p + 1)]
    roomy = [board for board in boards if min(board) >= 3]
    if size == "small":
        boards = rng.choices(boards, k=2) + rng.choices(roomy, k=2)
    elif size == "large":
        boards += roomy * 30
    rng.shuffle(boards)
    print(len(boards))
    for board in boards:
        print(*board)


if __name__ == "__main__":
    main()
