//! Watching and cancelling a load from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::error::{Error, ErrorKind};

/// How far a load has come, and a way to stop it. Clones share their state.
#[derive(Clone, Debug)]
pub struct Progress {
    shared: Arc<Shared>,
    /// The part of the whole that this handle's work fills.
    start: f32,
    span: f32,
}

#[derive(Debug, Default)]
struct Shared {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Default for Progress {
    fn default() -> Self {
        Self { shared: Arc::default(), start: 0.0, span: 1.0 }
    }
}

impl Progress {
    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.shared.fraction_bits.load(Relaxed))
    }

    /// Makes the load end soon with [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// A handle for one stage, whose own 0 to 1 fills `from..to` of this one.
    pub(crate) fn stage(&self, from: f32, to: f32) -> Self {
        Self {
            shared: Arc::clone(&self.shared),
            start: self.start + self.span * from,
            span: self.span * (to - from),
        }
    }

    /// Records that `done` of `total` units are done. Fails once the load is cancelled.
    #[inline]
    pub(crate) fn advance(&self, done: usize, total: usize) -> Result<(), Error> {
        let fraction = self.start + self.span * (done.min(total) as f32 / total.max(1) as f32);
        // Positive floats order as their bits do, so the fraction never goes back.
        self.shared.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
        if self.shared.cancelled.load(Relaxed) {
            return Err(Error::new(ErrorKind::Cancelled, "cancelled"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stages_fill_their_part_and_see_a_cancel() {
        let whole = Progress::default();
        let last_quarter = whole.stage(0.5, 1.0).stage(0.5, 1.0);
        last_quarter.advance(1, 2).unwrap();
        assert_eq!(whole.fraction(), 0.875);
        whole.cancel();
        assert_eq!(last_quarter.advance(2, 2).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}
