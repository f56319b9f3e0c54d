"""Prints an input for mayan-blocks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    count = {"small": rng.choice([3, 3, 6, 6, 9]), "max": 24, "large": 18}[size]
    colours = 2 if size == "small" else 6
    while True:
        blocks = [1 + i // 3 % colours for i in range(count)]
        rng.shuffle(blocks)
        stacks: list[list[int]] = [[] for _ in range(5)]
        for block in blocks:
            rng.choice([stack for stack in stacks if len(stack) < 7]).append(block)
        well = [stack + [0] * (7 - len(stack)) for stack in stacks]
        lines = well + [list(row) for row in zip(*well, strict=True)]
        if not any(0 != line[i] == line[i + 1] == line[i + 2] for line in lines for i in range(len(line) - 2)):
            break
    print(rng.randint(1, 4) if size == "small" else 5)
    for stack in stacks:
        print(*stack, 0)


if __name__ == "__main__":
    main()
