//! The five ways to type.

/// Which engine writes the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// See [`T9`](crate::T9).
    #[default]
    T9,
    /// See [`T2005`](crate::T2005).
    T2005,
    /// See [`Smart`](crate::Smart).
    Smart,
    /// See [`MultiTap`](crate::MultiTap).
    Abc,
    /// See [`Digits`](crate::Digits).
    Digits,
}

impl Mode {
    /// In the order of `/`.
    pub(crate) const ALL: [Mode; 5] = [Mode::T9, Mode::T2005, Mode::Smart, Mode::Abc, Mode::Digits];

    pub(crate) const PREDICTIVE: [Mode; 3] = [Mode::T9, Mode::T2005, Mode::Smart];

    /// The name in `--mode`, JSON and saved data.
    pub fn name(self) -> &'static str {
        ["t9", "t2005", "smart", "abc", "123"][self as usize]
    }

    /// The mode with this name, in any case.
    pub fn from_name(name: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// The name that is shown to the user.
    pub fn label(self) -> &'static str {
        ["T9", "T2005", "Smart", "ABC", "123"][self as usize]
    }

    pub(crate) fn is_predictive(self) -> bool {
        Mode::PREDICTIVE.contains(&self)
    }

    /// The one after this among `modes`, going round. From any other mode it is their first.
    pub(crate) fn next_in<'a>(self, mut modes: impl Iterator<Item = &'a Mode> + Clone) -> Mode {
        let after = modes.clone().skip_while(|&&mode| mode != self).nth(1);
        after.or(modes.next()).copied().unwrap_or(self)
    }
}
