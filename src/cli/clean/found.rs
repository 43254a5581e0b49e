//! A number of the row that is being cleaned.

use crate::numbers::{Number, Piece};

pub(super) struct Found<'c> {
    /// Its place among the row's phone cells.
    pub phone: usize,
    pub piece: Piece<'c>,
    /// It is valid, and either sure or an accepted guess. Any other is neither written nor
    /// compared.
    is_trusted: bool,
    pub is_changed: bool,
}

impl<'c> Found<'c> {
    pub fn new(phone: usize, piece: Piece<'c>, accepts_guesses: bool) -> Self {
        let is_trusted =
            piece.result.as_ref().is_ok_and(|number| accepts_guesses || number.is_safe_to_write());
        Self { phone, piece, is_trusted, is_changed: false }
    }

    /// The number, if it is trusted.
    pub fn number(&self) -> Option<&Number<'c>> {
        self.piece.result.as_ref().ok().filter(|_| self.is_trusted)
    }

    /// Why it needs a look, if it does.
    pub fn reason(&self) -> Option<String> {
        match &self.piece.result {
            Ok(number) => {
                let verb = if self.is_trusted { "guessed as" } else { "left as a guess at" };
                number.describe_guess().map(|guess| format!("{verb} {guess}"))
            }
            Err(invalid) => Some(invalid.to_string()),
        }
    }
}
