"""Print random door codes, few enough for the answers to fit in 64 bits."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    for _ in range(200_000 if large else 5):
        print(f"{rng.randint(1, 799 if large else 999):03}A")


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
