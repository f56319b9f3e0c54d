"""Prints an input for fabric-claims: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 3000 if large else rng.randint(8, 30)
    n = 60000 if large else rng.randint(1, 25)
    longest = 80 if large else rng.randint(2, 8)
    claims: list[tuple[int, int, int, int]] = []
    while len(claims) < n:
        w, h = rng.randint(1, longest), rng.randint(1, longest)
        x, y = rng.randint(0, side - w), rng.randint(0, side - h)
        if claims and large:
            # The first claim is kept clear of all the others.
            a, b, c, d = claims[0]
            if x < a + c and a < x + w and y < b + d and b < y + h:
                continue
        claims.append((x, y, w, h))
    rng.shuffle(claims)
    for number, (x, y, w, h) in enumerate(claims, 1):
        print(f"#{number} @ {x},{y}: {w}x{h}")


if __name__ == "__main__":
    main()
