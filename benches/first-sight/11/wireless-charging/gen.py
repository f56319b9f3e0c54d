"""Prints an input for wireless-charging: gen.py SEED small|large."""

import random
import sys


def walk(rng: random.Random, start: int, length: int) -> list[int]:
    steps = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]
    x = y = start
    moves: list[int] = []
    while len(moves) < length:
        move = rng.randrange(5)
        dx, dy = steps[move]
        if 1 <= x + dx <= 10 and 1 <= y + dy <= 10:
            x, y = x + dx, y + dy
            moves.append(move)
    return moves


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 50 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        m = 6000 if large else rng.randint(20, 100)
        chargers = 60 if large else rng.randint(1, 8)
        print(m, chargers)
        print(*walk(rng, 1, m))
        print(*walk(rng, 10, m))
        for spot in rng.sample(range(100), chargers):
            print(spot % 10 + 1, spot // 10 + 1, rng.randint(1, 4), 2 * rng.randint(5, 250))


if __name__ == "__main__":
    main()
