//! Has Cargo build the crate again when a message changes, since it cannot see what `include_dir!` embeds.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
