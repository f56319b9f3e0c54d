"""Prints an input for piet-pointer: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 16000}[size]
    pictures = []
    for _ in range(min(cases, 300)):
        rows, cols = (rng.randint(1, 6), rng.randint(1, 6)) if size == "small" else (50, 50)
        image = [["."] * cols for _ in range(rows)]
        for r in range(rows):
            for c in range(cols):
                if image[r][c] != ".":
                    continue
                bottom, end = min(rows, r + rng.randint(1, 3)), c + 1
                while end < cols and image[r][end] == "." and rng.random() < 0.5:
                    end += 1
                beside = {image[y][x] for y in range(r, bottom) for x in (c - 1, end) if 0 <= x < cols}
                beside.update(image[r - 1][c:end] if r else "")
                free = sorted(set("123456789") - beside)
                colour = rng.choice(free) if free and (r + c == 0 or rng.random() < 0.9) else "0"
                for y in range(r, bottom):
                    image[y][c:end] = colour * (end - c)
        pictures.append(["".join(row) for row in image])
    print(cases)
    for i in range(cases):
        picture = pictures[i % len(pictures)]
        print(len(picture), rng.randint(1, rng.choice([40, 50_000_000]) if size == "small" else 50_000_000))
        print("\n".join(picture))


if __name__ == "__main__":
    main()
