//! The language model: one pass beside llama.cpp's, the screen with and without it, and memory.
//!
//! It adds the default model in the build folder, which takes a download the first time. For the
//! peer, set `LLAMA_BENCH` to that program and `GGUF` to the file that `to_gguf.py` writes.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../screen/session.rs"]
mod session;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    measures::print_all()?;
    Ok(())
}
