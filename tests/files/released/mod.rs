//! What was written against the release at commit 883402d must go on working. Never change these
//! tests or the transcript to make them pass.

#[cfg(unix)]
mod commands;
mod program;
