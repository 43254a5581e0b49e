//! Makes the engine one of the user's input sources at each login, and undoes that.
//!
//! IBus reads engines from one system folder unless `IBUS_COMPONENT_PATH` names others. So the
//! engine's file goes into a folder of the user's, and the login sets that variable.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;

use super::objects::{COMPONENT, DESCRIPTION, ENGINE, ICON, SYMBOL};
use crate::store::replace_file;

const VARIABLE: &str = "IBUS_COMPONENT_PATH";
const SYSTEM_FOLDER: &str = "/usr/share/ibus/component";
/// Ends our line in a file that is the user's.
const MARK: &str = " # added by `ninekey desktop install`";

struct Places {
    component: PathBuf,
    /// Read by desktops that systemd starts, such as GNOME and KDE.
    environment: PathBuf,
    /// Read by every other X session.
    x_profile: PathBuf,
    /// IBus's list of engines, which hides a new folder until it is written again.
    cache: PathBuf,
}

impl Places {
    fn locate() -> Result<Places> {
        let folders = Xdg::new().context("there is no home folder")?;
        let is_debian = Path::new("/etc/X11/Xsession.d/40x11-common_xsessionrc").exists();
        Ok(Places {
            component: folders.data_dir().join("ibus/component/ninekey.xml"),
            environment: folders.config_dir().join("environment.d/90-ninekey.conf"),
            x_profile: folders.home_dir().join(if is_debian { ".xsessionrc" } else { ".xprofile" }),
            cache: folders.cache_dir().join("ibus/bus/registry"),
        })
    }
}

/// Prints each change as it is made.
pub(crate) fn install() -> Result<()> {
    let places = Places::locate()?;
    let program = env::current_exe()?;
    let folder = plain(places.component.parent().unwrap_or(&places.component))?;
    let others = env::var(VARIABLE).unwrap_or_else(|_| SYSTEM_FOLDER.into());
    let others = others.split(':').filter(|other| *other != folder && !other.is_empty());
    let others = others.map(|other| plain(Path::new(other))).collect::<Result<Vec<_>>>()?;
    let search_path = [others, vec![folder]].concat().join(":");
    let setting = format!("{VARIABLE}=\"{search_path}\"");
    let description = component_file(plain(&program)?);
    ensure!(ibus(&["version"], ""), "IBus is not installed. Its package is `ibus`");

    for (file, text) in [(&places.component, description), (&places.environment, setting.clone())] {
        let folder = file.parent().unwrap_or(file);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(file, text + "\n"));
        written.with_context(|| file.display().to_string())?;
        tell(&format!("Wrote {}", file.display()));
    }
    if set_line(&places.x_profile, Some(&format!("export {setting}")))? {
        tell(&format!("Added one line to {}", places.x_profile.display()));
    }
    if ibus(&["write-cache"], &search_path) {
        tell(&format!("Refreshed IBus's cache, {}", places.cache.display()));
    }
    tell("Log out and in, then add ninekey to your input sources, under \"Other\".");
    Ok(())
}

/// Prints each change as it is made.
pub(crate) fn uninstall() -> Result<()> {
    let places = Places::locate()?;
    let mut was_installed = set_line(&places.x_profile, None)?;
    if was_installed {
        tell(&format!("Removed our line from {}", places.x_profile.display()));
    }
    was_installed |= places.component.exists() || places.environment.exists();
    if !was_installed {
        tell("The input method is not installed, so nothing was changed.");
    }
    for file in [&places.component, &places.environment, &places.cache] {
        if was_installed && file.exists() {
            fs::remove_file(file).with_context(|| file.display().to_string())?;
            tell(&format!("Removed {}", file.display()));
            let is_ours = |folder: &&Path| {
                ["ibus", "component", "bus", "environment.d"].iter().any(|n| folder.ends_with(n))
            };
            // This fails, as it should, for a folder that holds anything else.
            let _ = file.ancestors().skip(1).take_while(is_ours).try_for_each(fs::remove_dir);
        }
    }
    Ok(())
}

fn tell(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// A path that stands for itself between double quotes, in XML and in a search path.
fn plain(path: &Path) -> Result<&str> {
    let is_special = |c: char| c.is_control() || "\"$`\\:<>&".contains(c);
    path.to_str().filter(|path| !path.contains(is_special)).with_context(|| {
        format!("{}: IBus cannot be given a path with any of \" $ ` \\ : < > &", path.display())
    })
}

fn component_file(program: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<component>
  <name>{COMPONENT}</name>
  <description>{DESCRIPTION}</description>
  <exec>"{program}" desktop --ibus</exec>
  <version>{version}</version>
  <author></author>
  <license>MIT OR Apache-2.0</license>
  <homepage></homepage>
  <textdomain></textdomain>
  <engines>
    <engine>
      <name>{ENGINE}</name>
      <longname>{ENGINE}</longname>
      <description>{DESCRIPTION}</description>
      <language>other</language>
      <layout>default</layout>
      <icon>{ICON}</icon>
      <symbol>{SYMBOL}</symbol>
    </engine>
  </engines>
</component>"#
    )
}

/// Puts our line first in a file of the user's, or takes it out. The file's other bytes stay.
/// Returns whether anything changed.
fn set_line(file: &Path, line: Option<&str>) -> Result<bool> {
    let name = || file.display().to_string();
    let old = match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.with_context(name)?,
    };
    let is_ours = |line: &&[u8]| line.trim_ascii_end().ends_with(MARK.as_bytes());
    let mut new = line.map_or_else(Vec::new, |line| format!("{line}{MARK}\n").into_bytes());
    new.extend(old.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_ours(line)).flatten());
    if new == old {
        return Ok(false);
    }
    if new.is_empty() && !file.is_symlink() {
        fs::remove_file(file).with_context(name)?;
    } else {
        replace_file(file, |out| out.write_all(&new)).with_context(name)?;
    }
    Ok(true)
}

/// Runs the `ibus` command, and returns whether it succeeded.
fn ibus(arguments: &[&str], search_path: &str) -> bool {
    let mut command = Command::new("ibus");
    command.args(arguments).env(VARIABLE, search_path).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}
