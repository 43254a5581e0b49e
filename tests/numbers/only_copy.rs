//! `ninekey clean` on a file that may be the user's only copy.

use std::fs;

use crate::common::Sandbox;

const LIST: &str = "Name,Phone\nAnn,07400 123456\nBo,020 7946 0123\nCy,0740\n";
const MOBILES: &str = "Name,Phone\nAnn,+447400123456\n";

fn files(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.folder()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_filter_in_place_keeps_each_original() {
    let sandbox = Sandbox::with("list.csv", LIST);
    let filter = "clean list.csv --in-place --only mobile --region GB";
    sandbox.run(filter).says(1, "the original is kept as list.original.csv");
    sandbox.run(&format!("{filter} --rejects list.original-2.csv")).says(0, "list.original-3.csv");
    let kept =
        ["list.csv", "list.original.csv", "list.original-3.csv"].map(|name| sandbox.read(name));
    assert_eq!(kept, [MOBILES, LIST, MOBILES]);
}

#[test]
fn a_filter_in_place_writes_nothing_if_no_number_is_valid() {
    // Without a region the second is a guess.
    let list = "Name,Phone\nAnn,07400 123456\nBo,4792551234\n";
    let sandbox = Sandbox::with("list.csv", list);
    let done = sandbox.run("clean list.csv --in-place --only mobile --rejects look.csv");
    done.says(2, "give --region").refuses("no number is valid");
    assert_eq!((files(&sandbox), sandbox.read("list.csv")), (vec!["list.csv".into()], list.into()));
}

#[test]
fn the_only_copy_does_not_lose_its_calling_codes() {
    let sandbox = Sandbox::with("list.csv", MOBILES);
    sandbox.run("clean list.csv --in-place --as national").refuses("needs --region");
    assert_eq!(sandbox.read("list.csv"), MOBILES);
}

#[test]
fn a_dry_run_lists_the_changes_and_writes_nothing() {
    let sandbox = Sandbox::with("list.csv", LIST);
    let done = sandbox.run(
        "clean list.csv --in-place --only mobile --region GB --add type --rejects look.csv --dry-run",
    );
    let expected = "\
line 1: added: Phone type
line 2: Phone: 07400 123456 -> +447400123456
line 2: added: mobile
line 3: dropped: Bo, 020 7946 0123
line 4: dropped: Cy, 0740
";
    assert_eq!(done.says(1, "2 dropped rows; nothing was written").out, expected);
    assert_eq!((files(&sandbox), sandbox.read("list.csv")), (vec!["list.csv".into()], LIST.into()));
}

#[test]
fn a_failure_writes_nothing() {
    let broken = format!("{LIST}\"open,030 1234567\n");
    let sandbox = Sandbox::with("in.csv", &broken);
    sandbox.write("good.csv", LIST).write("out.csv", "old");
    for (args, message) in [
        ("in.csv", "line 5: a quote opens"),
        ("in.csv -o out.csv --rejects look.csv", "line 5: a quote opens"),
        ("in.csv --in-place --unique", "line 5: a quote opens"),
        ("good.csv -o ./good.csv", "-o names the input"),
        ("good.csv --patterns out.csv -o out.csv", "-o names the input"),
        ("good.csv --rejects good.csv", "a file of its own"),
        ("good.csv -o new.csv --rejects new.csv", "a file of its own"),
        ("good.csv -o out.csv --rejects none/look.csv", "its folder does not exist"),
        ("good.csv -o . --rejects look.csv", "cannot be written"),
        ("good.csv -o out.xlsx", "the format of the input"),
    ] {
        sandbox.run(&format!("clean {args}")).refuses(message);
    }
    assert_eq!(files(&sandbox), ["good.csv", "in.csv", "out.csv"]);
    assert_eq!(
        ["good.csv", "in.csv", "out.csv"].map(|name| sandbox.read(name)),
        [LIST, &broken, "old"]
    );
}

#[cfg(unix)]
mod unix {
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};

    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::common::NINEKEY;

    fn mode(sandbox: &Sandbox, name: &str) -> u32 {
        sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn no_output_is_the_input_through_a_redirection() {
        let sandbox = Sandbox::with("list.csv", LIST);
        for (script, message) in [
            ("$0 clean - -o list.csv < list.csv", "-o names the input"),
            ("$0 clean --rejects list.csv < list.csv", "a file of its own"),
            ("$0 clean /dev/stdin -o list.csv < list.csv", "-o names the input"),
            ("$0 clean list.csv >> list.csv", "standard output is the input"),
            ("$0 clean list.csv --rejects out > out", "a file of its own"),
        ] {
            sandbox.script(script).refuses(message);
        }
        assert_eq!(sandbox.read("list.csv"), LIST);
    }

    #[test]
    fn the_results_of_a_private_file_are_private() {
        let sandbox = Sandbox::with("list.csv", LIST);
        let script = "chmod 600 list.csv; umask 022; echo > old.csv; export R='--region GB'
            $0 clean list.csv $R -o old.csv --rejects look.csv
            $0 clean - $R -o piped.csv < list.csv
            $0 clean list.csv $R --in-place --unique";
        sandbox.script(script).says(1, "the original is kept");
        let names = files(&sandbox);
        assert_eq!(names.len(), 5);
        names.iter().for_each(|name| assert_eq!(mode(&sandbox, name), 0o600, "{name}"));
    }

    #[test]
    fn in_place_keeps_permissions_and_respects_a_read_only_file() {
        for (old_mode, status, after) in [(0o640, 1, MOBILES), (0o444, 2, LIST)] {
            let sandbox = Sandbox::with("list", LIST);
            fs::set_permissions(sandbox.path("list"), PermissionsExt::from_mode(old_mode)).unwrap();
            let done = sandbox.run("clean list --in-place --region GB --only mobile");
            assert_eq!((done.status, &*sandbox.read("list")), (status, after));
            assert_eq!(mode(&sandbox, "list"), old_mode);
            assert_eq!(sandbox.path("list.original").exists(), status == 1);
        }
    }

    #[test]
    fn a_file_that_changed_meanwhile_is_left() {
        // The run waits for its patterns, which come through a pipe after the change.
        let script = "mkfifo pipe
            (exec 3> pipe; echo Di,112 >> list.csv; echo '+44 (7400) XXXXXX - UK Three' >&3) &
            $0 clean list.csv --in-place --unique --region GB --patterns pipe --rejects look.csv";
        let sandbox = Sandbox::with("list.csv", LIST);
        sandbox.script(script).refuses("changed while it was being cleaned");
        assert_eq!(files(&sandbox), ["list.csv", "pipe"]);
        assert_eq!(sandbox.read("list.csv"), format!("{LIST}Di,112\n"));
    }

    #[test]
    fn a_signal_leaves_no_file() {
        // Tests that run in the background ignore these, and ninekey would too. Catching them
        // here gives each child their default action back.
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
        for (signal, status) in [("-HUP", 129), ("-INT", 130), ("-QUIT", 131), ("-TERM", 143)] {
            let sandbox = Sandbox::new();
            let mut command = sandbox.command(NINEKEY, "clean - -o out.csv --rejects look.csv");
            let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
            // More than a pipe and the sample hold, so the cleaning has begun.
            let mut input = child.stdin.take().unwrap();
            input.write_all(format!("{}\n", "ann".repeat(2000)).repeat(110).as_bytes()).unwrap();
            Command::new("sh")
                .args(["-c", &format!("kill {signal} {}", child.id())])
                .status()
                .unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(status));
            assert_eq!(files(&sandbox), [""; 0]);
        }
    }
}
