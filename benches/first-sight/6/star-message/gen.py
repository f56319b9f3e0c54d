"""Write an input for star-message: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    stars, seconds = (5000, 10_500) if large else (rng.randint(10, 40), rng.randint(3, 60))
    for _ in range(stars):
        dx, dy = rng.randint(-5, 5), rng.randint(-5, 5)
        x, y = rng.randrange(60) - dx * seconds, rng.randrange(10) - dy * seconds
        print(f"position=<{x:6}, {y:6}> velocity=<{dx:2}, {dy:2}>")


if __name__ == "__main__":
    main()
