//! Division by constants, which is done by multiplying, against Rust's at the numbers where rounding is closest.

use crate::{compile, expect};

#[test]
fn division_by_a_constant_rounds_down() {
    for divisor in [3, 7, 10, 641, 1_000_000_007, (1 << 32) + 1, (1 << 62) - 1, (1 << 62) + 1, i64::MAX] {
        let source = format!(
            "input {{ xs: many of int }}\nfor x in xs {{ print x / {divisor}, x % {divisor}, max(x, 0) / {divisor} }}"
        );
        let last_multiple = i64::MAX / divisor * divisor;
        let centres = [0, divisor, -divisor, last_multiple, -last_multiple, i64::MAX, i64::MIN];
        let numbers = centres.into_iter().flat_map(|centre| [-1, 0, 1].map(|step| centre.saturating_add(step)));
        let answer = |x: i64| format!("{} {} {}\n", x.div_euclid(divisor), x.rem_euclid(divisor), x.max(0) / divisor);
        let (input, expected): (String, String) = numbers.map(|x| (format!("{x}\n"), answer(x))).unzip();
        expect(0, &compile(0, &source), &input, &expected);
    }
}
