//! `ninekey completions` and `ninekey man`, made from the same definition as `--help`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Status};

pub(super) fn completions(shell: Shell) -> anyhow::Result<Status> {
    // clap_complete panics when it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ninekey", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

/// One page, with a section for each command.
pub(super) fn page() -> anyhow::Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (page, mut out) = (Man::new(command.clone()), Vec::new());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_description_section(&mut out)?;
    page.render_options_section(&mut out)?;
    add_commands(&command, &mut out)?;
    out.extend(section(|out| page.render_extra_section(out), ".SH NOTES")?);
    io::stdout().write_all(&out)?;
    Ok(Status::Done)
}

fn add_commands(parent: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = command.get_bin_name().unwrap_or(command.get_name());
        let (heading, page) = (format!(".SH {}", name.to_uppercase()), Man::new(command.clone()));
        out.extend(section(|out| page.render_synopsis_section(out), &heading)?);
        out.extend(section(|out| page.render_description_section(out), ".PP")?);
        out.extend(section(|out| page.render_options_section(out), ".PP")?);
        add_commands(command, out)?;
    }
    Ok(())
}

/// A rendered section under another heading.
fn section(render: impl Fn(&mut Vec<u8>) -> io::Result<()>, heading: &str) -> io::Result<Vec<u8>> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    let lines = roff.lines().map(|line| if line.starts_with(".SH ") { heading } else { line });
    Ok(lines.flat_map(|line| line.bytes().chain(*b"\n")).collect())
}
