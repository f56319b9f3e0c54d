//! A rule file that is too large or too deep is refused, however it gets that way.

use gridrules::Rules;

fn refusal(source: &str) -> String {
    Rules::compile("large.rules", source).expect_err("the file is refused").to_string()
}

#[test]
fn deep_nesting_is_refused() {
    assert!(refusal(&format!("print {}1{}", "(".repeat(5000), ")".repeat(5000))).contains("nested"));
    for chain in ["1 + ", "not ", "- ", "xs[0] else ", "move ", "return "] {
        let message = refusal(&format!("print {}1", chain.repeat(5000)));
        assert!(message.contains("too long or too deeply nested"), "{chain}: {message}");
    }
    assert!(refusal(&format!("{}{{ }}", "if true { } else ".repeat(5000))).contains("nested"));
}

#[test]
fn a_mistake_deep_inside_is_found_without_parsing_anything_twice() {
    let nestings =
        [("f(", ")"), ("sum(x in ", ")"), ("(1, ", ")"), ("if a { } else { ", "}"), ("if loops { ", "} { }")];
    for (open, close) in nestings {
        assert!(refusal(&format!("{}1 1{}", open.repeat(90), close.repeat(90))).contains("`1`"), "{open}");
    }
}

#[test]
fn tuples_that_multiply_are_refused() {
    let doubling: String = (1..60).map(|level| format!("let t{level} = (t{0}, t{0})\n", level - 1)).collect();
    assert!(refusal(&format!("let t0 = 1\n{doubling}print t59 == t59")).contains("more than 4096 parts"));
}

#[test]
fn orders_that_multiply_are_refused() {
    let doubling: String = (1..60)
        .map(|level| format!("mover k{level} {{ order: count(list(k{0})) + count(list(k{0})) }}\n", level - 1))
        .collect();
    assert!(refusal(&format!("board 1 by 1\nmover k0\n{doubling}print count(list(k59))")).contains("too large"));
}

#[test]
fn a_huge_file_is_refused() {
    assert!(refusal(&"print 1\n".repeat(1 << 20)).contains("larger than 4 MiB"));
}
