//! Rebuilds the binary when a bundled rule file or sample is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=examples");
}
