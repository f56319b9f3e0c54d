"""Prints an input for atom-crashes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 10 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        far = rng.choice([100, 1000]) if large else rng.randint(1, 6)
        scale = 1 if large else rng.choice([1, 1000 // far])
        side = 2 * far + 1
        n = 1000 if large else rng.randint(1, min(40, side * side))
        print(n)
        for spot in rng.sample(range(side * side), n):
            x, y = divmod(spot, side)
            print((x - far) * scale, (y - far) * scale, rng.randrange(4), rng.randint(1, 100))


if __name__ == "__main__":
    main()
