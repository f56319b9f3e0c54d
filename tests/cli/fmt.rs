//! `fmt`: which files it writes, and how.

use std::fs;

use crate::sandbox::Sandbox;

const MESSY: &str = "print 1+2 #가\n";
const TIDY: &str = "print 1 + 2  #가\n";

#[test]
fn a_folder_is_checked_and_formatted_but_for_its_broken_files() {
    let files = [("a.rules", "print  (1"), ("b.rules", TIDY), ("deep/c.rules", MESSY), ("notes.txt", MESSY)];
    let sandbox = Sandbox::with(&files);
    assert_eq!(sandbox.run("fmt --check b.rules deep").exits(1).stdout.lines().count(), 1);
    sandbox.run("fmt --check .").exits(2).prints("would format").prints("c.rules");
    assert_eq!(sandbox.read("deep/c.rules"), MESSY);
    sandbox.run("fmt . absent").exits(2).complains("a.rules:1:").complains("`absent`").prints("formatted");
    assert_eq!(files.map(|(name, _)| sandbox.read(name)), ["print  (1", TIDY, TIDY, MESSY]);
    sandbox.run("fmt --check b deep").answers("");
    sandbox.run("fmt life").exits(2).complains("--from life");
}

#[test]
fn standard_input_goes_to_standard_output() {
    let sandbox = Sandbox::new();
    sandbox.run_on("fmt -", MESSY).answers(TIDY);
    sandbox.run_on("fmt --check -", MESSY).exits(1);
    assert_eq!(sandbox.run_on("fmt -", "print (").exits(2).stdout, "");
}

#[test]
fn a_file_may_be_saved_in_any_usual_way() {
    let wide = format!("\u{feff}{}", MESSY.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sandbox = Sandbox::new();
    for (saved, wanted) in [
        (wide, TIDY.to_owned()),
        (format!("\u{feff}{}", MESSY.trim_end().replace(' ', "\u{a0}")).into_bytes(), TIDY.to_owned()),
        (MESSY.replace('\n', "\r\n").into(), TIDY.replace('\n', "\r\n")),
        (" \n\n".into(), String::new()),
    ] {
        sandbox.write("a.rules", saved);
        sandbox.run("fmt a.rules").answers("formatted a.rules\n");
        assert_eq!(sandbox.read("a.rules"), wanted);
    }
    sandbox.write("a.rules", b"print  1 # \xb0\xa1\n");
    sandbox.run("fmt .").exits(2).complains("a.rules").complains("save the file as UTF-8");
    assert_eq!(fs::read(sandbox.path("a.rules")).unwrap(), b"print  1 # \xb0\xa1\n");
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_and_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let sandbox = Sandbox::with(&[("real/a.rules", MESSY)]);
    let (real, link) = (sandbox.path("real/a.rules"), sandbox.path("link.rules"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real/a.rules", &link).unwrap();
    let opened_before = fs::File::open(&real).unwrap();
    sandbox.run("fmt link.rules").exits(0);
    assert_eq!(std::io::read_to_string(opened_before).unwrap(), MESSY);
    assert_eq!((sandbox.read("real/a.rules").as_str(), real.metadata().unwrap().mode() & 0o777), (TIDY, 0o640));
    assert!(link.is_symlink() && fs::read_dir(sandbox.path("real")).unwrap().count() == 1);
}
