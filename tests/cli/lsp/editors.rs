//! Real editors, set up with the lines of `docs/editors.md`.

use std::fs;
use std::path::Path;

use crate::sandbox::{BINARY, PROJECT, Sandbox};

const OWN_HOME: &str =
    "export HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_STATE_HOME=$PWD XDG_CACHE_HOME=$PWD";

fn from_manual(language: &str) -> String {
    let page = fs::read_to_string(Path::new(PROJECT).join("docs/editors.md")).unwrap();
    page.split("```").find_map(|block| block.strip_prefix(&format!("{language}\n"))).unwrap().into()
}

#[test]
#[ignore = "needs Neovim"]
fn neovim_mends_completes_renames_and_formats_a_file() {
    let sandbox = Sandbox::with(&[
        ("nvim/init.lua", &from_manual("lua")),
        ("steps.lua", include_str!("neovim.lua")),
        ("상어 pond.rules", "let 상어들=3 # 🦈의 수\r\nprint \"🦈🦈\",상어\r\nprint \"한글\", len([1])\r\n"),
    ]);
    sandbox.shell(&format!("{OWN_HOME}; nvim --headless -u nvim/init.lua -l steps.lua")).exits(0);
    let expected =
        "let 고래 = 3  # 🦈의 수\r\nprint \"🦈🦈\", 고래\r\nprint \"한글\", count([1])\r\nprint \"🐋\", 고래\r\n";
    assert_eq!(sandbox.read("상어 pond.rules"), expected);
}

#[test]
#[ignore = "needs Helix"]
fn helix_takes_its_settings_and_finds_the_server() {
    let sandbox = Sandbox::with(&[("helix/languages.toml", &from_manual("toml"))]);
    sandbox.shell(&format!("{OWN_HOME}; hx --health gridrules")).exits(0).prints(BINARY);
}
