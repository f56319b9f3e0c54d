"""Prints an input for sand-castle: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (1300, 1300) if large else (rng.randint(3, 20), rng.randint(3, 20))
    # Mostly weak sand with few holes, so that the castle wears away over many waves.
    holes = 0.02 if large else rng.choice([0, 1, 10])
    strong = 1 if large else rng.choice([1, 3, 10])
    weights = [holes, 10, 25, 30, 15, *[strong] * 5]
    print(h, w)
    print("." * w)
    for _ in range(h - 2):
        print("." + "".join(rng.choices(".123456789", weights, k=w - 2)) + ".")
    print("." * w)


if __name__ == "__main__":
    main()
