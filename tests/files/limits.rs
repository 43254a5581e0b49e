//! Each limit is refused in far less memory than the file would take.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

/// Gzip of `piece`, repeated. Members may follow one another, which is quick to make.
fn gzip(piece: &str, repeats: usize) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(piece.as_bytes()).unwrap();
    packer.finish().unwrap().repeat(repeats)
}

fn load_in_200_mb(sandbox: &Sandbox) -> Run {
    #[cfg(target_os = "linux")]
    return sandbox.script("ulimit -v 200000; exec \"$0\" type --dict big 2");
    #[cfg(not(target_os = "linux"))]
    sandbox.run(&["type", "--dict", "big", "2"])
}

#[test]
fn a_file_over_256_mib() {
    let sandbox = Sandbox::new();
    fs::File::create(sandbox.path("big")).unwrap().set_len((256 << 20) + 1).unwrap();
    load_in_200_mb(&sandbox).says(2, "big: is larger than the limit of 256 MiB");
}

#[test]
fn a_gzip_bomb() {
    let bomb = gzip(&"a 1\n".repeat(1 << 18), 1000);
    load_in_200_mb(Sandbox::new().write("big", bomb)).says(2, "256 MiB when unpacked");
}

#[test]
fn more_than_five_million_words() {
    for words in ["a\n".repeat(5_000_010), format!("[{}\"a\"]", "\"a\",".repeat(5_000_000))] {
        load_in_200_mb(Sandbox::new().write("big", words)).says(2, "limit of 5,000,000 words");
    }
}

#[test]
fn deeply_nested_json() {
    load_in_200_mb(Sandbox::new().write("big", "{\"a\":".repeat(1 << 20))).says(2, "nested deeper");
}

#[test]
#[cfg(unix)]
fn a_device_without_end() {
    Sandbox::new().run(&["type", "--dict", "/dev/zero", "2"]).says(2, "not text");
}

#[test]
#[cfg(unix)]
fn words_without_end_on_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.script("yes | tr -d '\\n' | \"$0\" words add").says(2, "standard input: line 1: ");
    sandbox.script("yes '' | \"$0\" words hide").says(2, "at most 200,000 lines");
    assert_eq!(sandbox.out(&["words", "list"]), "");
}
