//! The fuzzer's entry. `run` names the target in `FUZZ_TARGET`.

#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let found = ninekey::fuzz::TARGETS.iter().find(|(target, _)| *target == name);
    found.expect("FUZZ_TARGET must name one of TARGETS in fuzz/checks.rs").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
