//! `ninekey run` beside tmux and a bare pty: a key that passes through, and `cat` of 100 MB.

#[cfg(target_os = "linux")]
mod measures;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    measures::print_all()?;
    Ok(())
}
