"""Write an input for toboggan: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (830_000, 11) if large else (rng.randint(8, 40), rng.randint(2, 12))
    # Trees are rare in a large map so that the product fits in 64 bits.
    density = 0.004 if large else 0.4
    cells = rng.choices("#.", [density, 1 - density], k=rows * cols)
    cells[0] = "."
    text = "".join(cells)
    print("\n".join(text[r * cols : (r + 1) * cols] for r in range(rows)))


if __name__ == "__main__":
    main()
