//! The results of practice.

use super::Store;
use crate::practice::{Records, Run};

const FILE: &str = "practice.json";

impl Store {
    /// None, with a notice, if they cannot be read.
    pub fn practice_records(&self) -> Records {
        self.or_notify(self.read(&self.data.join(FILE)))
    }

    /// Adds to the records as they are on disk now, so that two trainers keep each other's runs.
    pub(super) fn add_runs(&self, runs: &[Run]) -> anyhow::Result<()> {
        self.update(&self.data.join(FILE), |records: &mut Records| {
            runs.iter().for_each(|run| records.add(run));
        })
    }
}
