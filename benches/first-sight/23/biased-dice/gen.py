"""Prints an input for biased-dice: gen.py SEED small|large."""

import random
import sys

POSES = [f"{top} {front}" for top in range(1, 7) for front in range(1, 7) if front not in (top, 7 - top)]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(1000 if large else 5):
        dice = rng.randint(500, 1500) if large else rng.randint(1, 100)
        poses = POSES if large else rng.sample(POSES, rng.randint(1, len(POSES)))
        print(dice)
        print("\n".join(rng.choices(poses, k=dice)))
    print(0)


if __name__ == "__main__":
    main()
