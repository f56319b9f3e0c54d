"""Prints an input for barrel-fires: gen.py SEED small|large."""

import math
import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (100, 140) if large else (rng.randint(1, 12), rng.randint(1, 12))
    stretch = 6.0 if large else rng.uniform(0.5, 3.0)
    down, across = rng.uniform(0, math.tau), rng.uniform(0, math.tau)
    for r in range(height):
        hills = [5 + 2 * math.sin(r / stretch + down) + 2 * math.sin(c / stretch + across) for c in range(width)]
        print("".join(str(min(9, max(1, round(hill + rng.uniform(-0.8, 0.8))))) for hill in hills))


if __name__ == "__main__":
    main()
