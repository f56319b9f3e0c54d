"""Prints an input for pillars-beams: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 1000 if large else rng.randint(5, 8)
    orders = 700_000 if large else rng.randint(10, 300)
    lines = [f"{side} {orders}"]
    for i in range(orders):
        # The work rises slowly, so that most orders are near what already stands.
        top = min(side - 1, 2 + i // (8 * side))
        kind = rng.randrange(2)
        x = rng.randint(0, side - kind)
        y = rng.randint(max(kind, top - 8), top)
        lines.append(f"{x} {y} {kind} {int(rng.random() < 0.75)}")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
