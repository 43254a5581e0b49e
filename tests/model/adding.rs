//! A model from a folder, and typing with it.

use std::fs;

use serde_json::json;

use crate::common::Sandbox;
use crate::tiny;

const TYPE: &str = "type --mode smart --revise --json 4314663163+";

fn with_folder() -> Sandbox {
    let sandbox = Sandbox::with("tiny/README.md", "---\nlicense: mit\n---\n");
    tiny::write(&sandbox.path("tiny"));
    sandbox
}

fn with_model() -> Sandbox {
    let sandbox = with_folder();
    sandbox.out("model add tiny");
    sandbox
}

#[test]
fn a_model_is_added_shown_used_and_removed() {
    let sandbox = with_folder();
    assert!(sandbox.out("model").starts_with("No language model is installed."));
    let (without, t9) = (sandbox.out(TYPE), sandbox.out("type --json 43146631"));

    assert!(sandbox.out("model add tiny").starts_with("tiny: 1 MB. Licence: mit.\nAdded tiny"));
    assert!(sandbox.out("model").starts_with("tiny\nlicence   mit\n"));
    assert_ne!(sandbox.out(TYPE), without);
    assert_eq!(sandbox.out(&format!("{TYPE} --no-model")), without);
    assert_eq!(sandbox.out("type --json 43146631"), t9);
    assert!(sandbox.out("explain 4663 --after very").contains("% with the model, "));

    assert_eq!(sandbox.out("model remove"), "Removed the language model.\n");
    assert_eq!(sandbox.out(TYPE), without);
    sandbox.run("model remove").refuses("no language model is installed");
}

#[test]
fn the_presses_from_keys_give_the_text_back() {
    let (sandbox, text) = (with_model(), "He is gone, if you ask me. Good home!");
    let presses = sandbox.out(&["keys", "--mode", "smart", "--revise", text]);
    assert_eq!(sandbox.feed("type --mode smart --revise", presses).ok().trim_end(), text);
}

#[test]
fn smart_goes_on_without_a_damaged_model() {
    let sandbox = with_model();
    let (path, without) =
        (sandbox.path("home/model.bin"), sandbox.out(&format!("{TYPE} --no-model")));
    let whole = fs::read(&path).unwrap();
    let changed = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
    let cases = [
        (Vec::new(), "damaged"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (changed(40), "damaged"),
        (changed(whole.len() / 2), "damaged"),
        (changed(8), "newer ninekey"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        let run = sandbox.run(TYPE);
        assert_eq!(run.says(0, "Smart goes on without").says(0, cause).out, without);
        assert_eq!(run.err.lines().count(), 1);
        sandbox.run("model").refuses(cause);
    }
    sandbox.out("model add tiny");
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn a_folder_that_will_not_do_is_refused_by_its_cause_and_the_old_model_stays() {
    let config = |field: &str, value| {
        let mut config = tiny::config();
        config[field] = value;
        ("config.json", config.to_string().into_bytes())
    };
    let [_, _, (weights, bytes)] = tiny::files();
    let with_nan = [&bytes[..bytes.len() - 4], &f32::NAN.to_le_bytes()].concat();
    let cases = [
        (config("model_type", json!("gpt2")), "its model_type is \"gpt2\""),
        (config("rope_scaling", json!({"factor": 8})), "its rope_scaling is"),
        (config("num_attention_heads", json!(0)), "do not fit together"),
        (config("num_hidden_layers", json!(1_u64 << 50)), "larger than the limit"),
        (config("num_hidden_layers", json!(3)), "has no model.layers.2."),
        (config("intermediate_size", json!(64)), "another size than config.json says"),
        (config("vocab_size", json!(256)), "more tokens than config.json says"),
        (("config.json", b"<html>".into()), "config.json: not JSON"),
        (("tokenizer.json", b"{}".into()), "its tokenizer is of another kind"),
        ((weights, b"version https://git-lfs.github.com/spec/v1".into()), "not a safetensors file"),
        ((weights, bytes[..bytes.len() - 1].into()), "cut short"),
        ((weights, with_nan), "not a number"),
    ];
    let sandbox = with_model();
    let old = fs::read(sandbox.path("home/model.bin")).unwrap();
    for ((name, content), cause) in cases {
        tiny::write(&sandbox.path("bad"));
        sandbox.write(&format!("bad/{name}"), content).run("model add bad").says(2, cause);
    }
    sandbox.run("model add home").refuses("model.safetensors: no such file");
    sandbox.run("model add tiny/config.json").refuses("give the folder");
    sandbox.run("model add ./missing").refuses("neither a folder nor a name");
    assert_eq!(fs::read(sandbox.path("home/model.bin")).unwrap(), old);
    assert_eq!(fs::read_dir(sandbox.path("home")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_nothing_behind() {
    let sandbox = with_folder();
    sandbox.script("ulimit -f 20; $0 model add tiny").says(2, "the model was not added: ");
    assert_eq!(fs::read_dir(sandbox.path("home")).unwrap().count(), 0);
}
