//! The default model: `cargo test --release --features model --test model -- --ignored`.

use crate::common::Sandbox;

const TEXT: &str = include_str!("connected-en.txt");

/// Smart's presses per character, and the percentages wrong as first choice and when typed blind.
fn figures(sandbox: &Sandbox, args: &str, text: &str) -> [f64; 3] {
    let table = sandbox.feed(args, text).ok();
    let cell = |row: &str, column: usize| {
        let row = table.lines().find(|line| line.starts_with(row)).unwrap();
        row.split_whitespace().nth(column).unwrap().trim_end_matches('%').parse().unwrap()
    };
    [cell("smart", 1), cell("smart", 2), cell("blind", 2)]
}

#[test]
#[ignore = "downloads 271 MB, and needs an optimised build"]
fn the_default_model_is_downloaded_and_makes_smart_better() {
    let sandbox = Sandbox::new();
    assert!(sandbox.out("model add").contains("Added HuggingFaceTB/SmolLM2-135M (135 MB)"));

    let text = TEXT.lines().take(6).collect::<Vec<_>>().join("\n");
    let [presses, wrong, blind] = figures(&sandbox, "keys --stats", &text);
    let without = figures(&sandbox, "keys --stats --no-model", &text);
    assert!(presses < 0.51 && presses < 0.9 * without[0], "{presses} {without:?}");
    assert!(wrong <= 0.75 * without[1] && blind <= 0.7, "{wrong} {blind} {without:?}");

    // The model's start moves within this text, and `keys` asks its questions in another order.
    let text = TEXT.lines().take(3).collect::<Vec<_>>().join("\n");
    let presses = sandbox.feed("keys --mode smart --revise", &*text).ok();
    assert_eq!(sandbox.feed("type --mode smart --revise", presses).ok().trim_end(), text);

    #[cfg(target_os = "linux")]
    {
        let run = sandbox.script("ulimit -v 160000; $0 type --mode smart 43556");
        assert_eq!(run.says(0, "not enough memory").out, "Hello\n");
    }
}
