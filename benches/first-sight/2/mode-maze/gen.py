"""Print the depth of a random cave with a rocky mouth, and a target in it."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    print(f"depth: {3 * rng.randint(100, 4000)}")
    x, y = (rng.randint(5, 15), rng.randint(420, 460)) if large else (rng.randint(1, 15), rng.randint(1, 40))
    print(f"target: {x},{y}")


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
