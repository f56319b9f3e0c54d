"""Prints an input for sliding-eight: gen.py SEED small|large."""

import random
import sys


def scrambled(rng: random.Random, slides: int) -> list[int]:
    tiles = [*range(1, 9), 0]
    for _ in range(slides):
        gap = tiles.index(0)
        other = rng.choice([i for i in range(9) if abs(i // 3 - gap // 3) + abs(i % 3 - gap % 3) == 1])
        tiles[gap], tiles[other] = tiles[other], 0
    return tiles


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 8 if large else rng.randint(1, 3)
    print(cases)
    for _ in range(cases):
        tiles = rng.sample(range(9), 9) if large or rng.random() < 0.5 else scrambled(rng, rng.randint(0, 30))
        for r in range(3):
            print(*tiles[3 * r : 3 * r + 3])


if __name__ == "__main__":
    main()
