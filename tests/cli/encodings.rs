//! `decode`, through which every rule file, input and answer passes.

use gridrules::decode;

use crate::sandbox::{DOUBLE, Sandbox};

const TEXT: &str = "# 상어 🦈 \u{fffd}\nprint 1\n";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn utf16_is_read_in_both_orders_by_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [TEXT, "7", ""] {
            assert_eq!(decode(&utf16(&format!("\u{feff}{text}"), order)).unwrap(), text);
        }
    }
}

#[test]
fn utf16_with_no_mark_is_named() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in [TEXT, "상어\n", "7"] {
            assert!(decode(&utf16(text, order)).unwrap_err().contains("UTF-16 with no byte-order mark"), "{text}");
        }
        let sandbox = Sandbox::with(&[("a.rules", DOUBLE)]);
        sandbox.write("a.in", utf16("21\n", order));
        sandbox.write("b.rules", utf16(DOUBLE, order));
        sandbox.run("run a.rules a.in").exits(1).complains("input line 1").complains("byte-order mark");
        sandbox.run("check b.rules").exits(2).complains("byte-order mark").complains("save the file as UTF-8");
    }
}

#[test]
fn line_ends_and_spaces_are_evened_out() {
    let text = "\u{feff}a\u{a0}b\r\nc\u{200b}d\r\r\ne\r\rf\tg\r";
    assert_eq!(decode(text.as_bytes()).unwrap(), "a b\ncd\ne\n\nf\tg\n");
}

#[test]
fn characters_and_line_ends_may_straddle_chunks() {
    let (windows, plain) = (TEXT.replace('\n', "\r\n").repeat(70_000), TEXT.repeat(70_000));
    assert!(decode(windows.as_bytes()).unwrap() == plain);
    assert!(decode(&utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes)).unwrap() == plain);
}

#[test]
fn damage_is_named_with_its_line() {
    for (bytes, start) in [
        (&b"a\r\nb\r\ncaf\xe9 x\n"[..], "line 3: the byte 0xE9 is not UTF-8"),
        (b"\xef\xbb\xbfa\n\xe9\n", "line 2: the byte 0xE9 is not UTF-8"),
        (b"a\n\xec\x83", "line 2: the byte 0xEC is not UTF-8"),
        (b"\xff\xfea\0\n\0b", "line 2: the last character is damaged"),
        (b"\xff\xfea\0\n\0\x3e\xd8", "line 2: the last character is damaged"),
        (b"one two\nthree\0four\n", "line 2: found a zero byte"),
    ] {
        let message = decode(bytes).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
    assert!(decode(b"\xff\xfe\0\0a\0\0\0").unwrap_err().contains("UTF-32"));
}
