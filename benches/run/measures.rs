//! The three take turns at each key, so that all meet the same machine.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use tempfile::tempdir;

const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");
const KEYS: usize = 1000;
const LINE: &str = "The quick brown fox jumps over the lazy dog, and then does it all once more.\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Host {
    Ninekey,
    Tmux,
    Bare,
}

const HOSTS: [Host; 3] = [Host::Ninekey, Host::Tmux, Host::Bare];

/// A shell script under one of the hosts, on a pty of 80×24.
struct Session {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    screen: Box<dyn Read + Send>,
    /// The process that carries the bytes.
    carrier: String,
}

impl Session {
    fn start(host: Host, script: &str, home: &Path) -> Result<Session> {
        let socket = home.join("tmux").display().to_string();
        let tmux = ["tmux", "-S", &socket, "-f", "/dev/null"];
        let front = match host {
            Host::Ninekey => vec![NINEKEY, "run", "--"],
            Host::Tmux => [&tmux[..], &["new-session"]].concat(),
            Host::Bare => Vec::new(),
        };
        let script = format!("echo READY; {script}");
        let line = front.into_iter().chain(["sh", "-c", &script]);
        let mut command = CommandBuilder::from_argv(line.map(Into::into).collect());
        command.cwd(home);
        command.env("NINEKEY_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env_remove("TMUX");
        let pty = native_pty_system().openpty(PtySize::default())?;
        let child = pty.slave.spawn_command(command).context("this benchmark needs tmux")?;
        let carrier = child.process_id().context("the host has ended")?.to_string();
        let (keyboard, screen) = (pty.master.take_writer()?, pty.master.try_clone_reader()?);
        let mut session = Session { child, keyboard, screen, carrier };
        session.time("", "READY")?;
        if host == Host::Tmux {
            let server = Command::new(tmux[0])
                .args(&tmux[1..])
                .args(["display", "-p", "#{pid}"])
                .output()?;
            session.carrier = String::from_utf8(server.stdout)?.trim().into();
        }
        Ok(session)
    }

    /// The time from sending `keys` until `wanted` is on its way to the screen.
    fn time(&mut self, keys: &str, wanted: &str) -> Result<Duration> {
        let (mut chunk, mut recent) = ([0; 1 << 14], Vec::new());
        let start = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        while memchr::memmem::find(&recent, wanted.as_bytes()).is_none() {
            recent.drain(..recent.len().saturating_sub(wanted.len()));
            let length = self.screen.read(&mut chunk)?;
            ensure!(length > 0, "the host ended before it showed {wanted}");
            recent.extend(&chunk[..length]);
        }
        Ok(start.elapsed())
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.carrier))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
    }

    /// Ctrl-C ends the script, and with it the host.
    fn end(mut self) -> Result<()> {
        self.keyboard.write_all(b"\x03")?;
        let _ = std::io::copy(&mut self.screen, &mut std::io::sink());
        Ok(self.child.wait().map(drop)?)
    }
}

pub fn print_all() -> Result<()> {
    let home = tempdir()?;
    let start = |host| Session::start(host, "stty -icanon -echo; cat", home.path());
    let mut sessions = HOSTS.into_iter().map(start).collect::<Result<Vec<_>>>()?;
    let mut times = HOSTS.map(|_| Vec::new());
    // No escape sequence of a host holds these, and one in turn cannot be left from the key before.
    for key in ["~", "|", "%"].into_iter().cycle().take(KEYS) {
        for (session, times) in sessions.iter_mut().zip(&mut times) {
            std::thread::sleep(Duration::from_millis(1));
            times.push(session.time(key, key)?);
        }
    }
    sessions.into_iter().try_for_each(Session::end)?;
    println!("{:<28} {:>8} {:>8}", "A key and its echo, ms", "median", "99th");
    for (host, mut times) in HOSTS.into_iter().zip(times) {
        times.sort();
        let [median, tail] =
            [50, 99].map(|percent| times[KEYS * percent / 100].as_secs_f64() * 1e3);
        println!("{:<28} {median:>8.3} {tail:>8.3}", format!("{host:?}"));
    }

    for megabytes in [10, 100] {
        fs::write(home.path().join("text"), LINE.repeat(megabytes * 1_000_000 / LINE.len()))?;
        println!("\n{:<28} {:>8} {:>8}", format!("cat of {megabytes} MB"), "seconds", "peak MB");
        for host in HOSTS {
            let mut session =
                Session::start(host, "read go; cat text; echo FINISHED; read go", home.path())?;
            let seconds = session.time("\r", "FINISHED")?.as_secs_f64();
            let peak = if host == Host::Bare {
                "".into()
            } else {
                format!("{:.1}", session.peak_megabytes()?)
            };
            println!("{:<28} {seconds:>8.2} {peak:>8}", format!("{host:?}"));
            session.end()?;
        }
    }
    Ok(())
}
