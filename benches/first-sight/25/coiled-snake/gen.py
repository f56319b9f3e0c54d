"""Prints an input for coiled-snake: gen.py SEED small|large."""

import random
import sys


def coil(rng: random.Random, cells: list[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    while True:
        body = [rng.choice(cells)]
        while len(body) < length:
            r, c = body[-1]
            free = [n for n in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if n in cells and n not in body]
            if not free:
                break
            body.append(rng.choice(free))
        if len(body) == length:
            return body


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(30 if large else 5):
        height, width = (20, 20) if large else (rng.randint(3, 7), rng.randint(3, 7))
        cells = [(r, c) for r in range(1, height + 1) for c in range(1, width + 1)]
        body = coil(rng, cells, 8 if large else rng.randint(2, 8))
        share = 0.08 if large else 0.2
        stones = [spot for spot in cells[1:] if spot not in body and rng.random() < share]
        print(height, width, len(body))
        for spot in body:
            print(*spot)
        print(len(stones))
        for spot in stones:
            print(*spot)
        print()
    print("0 0 0")


if __name__ == "__main__":
    main()
