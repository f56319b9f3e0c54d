"""Print two numbers of passes and a rule for every block, up to turning and mirroring."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
print(*((5, 19) if large else (rng.randint(1, 5), rng.randint(6, 9))))
seen: set[str] = set()
for side in (2, 3):
    for bits in rng.sample(range(2 ** (side * side)), 2 ** (side * side)):
        block: list[str] = ["".join(".#"[bits >> (r * side + c) & 1] for c in range(side)) for r in range(side)]
        if "/".join(block) in seen:
            continue
        print("/".join(block), "=>", "/".join("".join(rng.choices(".#", k=side + 1)) for _ in range(side + 1)))
        for i in range(8):
            seen.add("/".join(block))
            block = block[::-1] if i % 2 else ["".join(column) for column in zip(*block, strict=False)]
