//! One engine of each kind, over the same words.

use super::Mode;
use crate::dictionary::Dictionary;
use crate::engine::{Digits, Engine, MultiTap, Smart, T9, T2005};

#[derive(Clone, Debug)]
pub(super) struct Engines {
    t9: T9,
    pub(super) t2005: T2005,
    pub(super) smart: Smart,
    pub(super) multitap: MultiTap,
    digits: Digits,
}

impl Engines {
    pub(super) fn new(dictionary: &Dictionary) -> Engines {
        Engines {
            t9: T9::new(dictionary.clone()),
            t2005: T2005::new(dictionary.clone()),
            smart: Smart::new(dictionary.clone()),
            multitap: MultiTap::new(dictionary.layout().clone()),
            digits: Digits,
        }
    }

    /// Gives the predictive engines other words, and drops their keys.
    pub(super) fn set_dictionary(&mut self, dictionary: &Dictionary) {
        self.t9 = T9::new(dictionary.clone());
        self.t2005 = T2005::new(dictionary.clone());
        self.smart.set_dictionary(dictionary.clone());
    }

    pub(super) fn get(&self, mode: Mode) -> &dyn Engine {
        match mode {
            Mode::T9 => &self.t9,
            Mode::T2005 => &self.t2005,
            Mode::Smart => &self.smart,
            Mode::Abc => &self.multitap,
            Mode::Digits => &self.digits,
        }
    }

    pub(super) fn get_mut(&mut self, mode: Mode) -> &mut dyn Engine {
        match mode {
            Mode::T9 => &mut self.t9,
            Mode::T2005 => &mut self.t2005,
            Mode::Smart => &mut self.smart,
            Mode::Abc => &mut self.multitap,
            Mode::Digits => &mut self.digits,
        }
    }

    pub(super) fn start_afresh(&mut self) {
        for mode in Mode::ALL {
            self.get_mut(mode).set_pending(&[]);
        }
    }
}
