"""Write an input for storage-nodes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    width, height = (70, 42) if large else (rng.randint(3, 7), rng.randint(3, 6))
    empty = (rng.randrange(width), rng.randrange(1, height))
    print("# df -h\nFilesystem Size Used Avail Use%")
    for x in range(width):
        for y in range(height):
            size, used = rng.randint(85, 94), rng.randint(64, 73)
            if (x, y) == empty:
                used = 0
            elif y > 0 and rng.random() < 0.1:
                size, used = rng.randint(501, 510), rng.randint(490, 499)
            print(f"/dev/grid/node-x{x}-y{y} {size:4}T {used:4}T {size - used:4}T {used * 100 // size:3}%")


if __name__ == "__main__":
    main()
