//! Where the writer is within a word.

use super::marks::OpenMark;

/// The phone is always at exactly one of these.
#[derive(Clone, Debug, Default)]
pub(super) enum Stage {
    /// No keys are pending.
    #[default]
    Between,
    /// The last press made a word complete itself.
    Completed,
    /// The last press made a mark that the same key would still change.
    Marking(OpenMark),
    /// The mode's engine holds keys, and the writer has not touched its selection.
    Predicting,
    /// The same, but the writer has chosen the selected candidate.
    Choosing,
    /// The selection is past the last candidate, and the next letter key starts spelling.
    OnSpellIt,
    /// The multi-tap engine holds letters.
    Spelling,
}
