//! One phrase, from the first press to its score.

use std::time::Duration;

use super::guide::{Advice, Guide};
use super::records::Run;
use super::typing::Typing;
use crate::input::Error;
use crate::keypad::is_joiner;
use crate::phone::{Mode, Press};
use crate::session::{Reply, Session};

/// A longer wait for one key is a break, and says nothing more about that key.
const MAX_SEARCH: Duration = Duration::from_secs(3);

/// Nobody types faster, so a phrase that a program sent all at once scores this.
const MAX_WPM: f64 = 999.0;

pub(crate) struct Round {
    pub typing: Typing,
    /// The mode that it began in, and counts for.
    pub mode: Mode,
    /// The positions in the phrase, in characters, at which a mistake was made.
    pub slips: Vec<usize>,
    /// The time of the first press.
    pub start: Option<Duration>,
    pub is_done: bool,
    /// What has been counted so far.
    pub(super) run: Run,
    guide: Guide,
    advice: Advice,
    /// The last press that was no mistake, and its time.
    last_right: Option<(Press, Duration)>,
    now: Duration,
}

impl Round {
    /// Fails if the phone cannot type the phrase.
    pub(super) fn new(session: Session, phrase: &str) -> Result<Round, Error> {
        let typing = Typing::new(session, phrase);
        let mut guide = Guide::from(&typing)?;
        Ok(Round {
            advice: guide.advise(&typing),
            mode: typing.phone().mode(),
            run: Run { fewest: guide.route.len(), ..Run::default() },
            typing,
            guide,
            slips: Vec::new(),
            start: None,
            last_right: None,
            now: Duration::ZERO,
            is_done: false,
        })
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        if self.is_done {
            return;
        }
        let closes = self.typing.phone().open_until().is_some_and(|until| until <= now);
        self.now = now;
        self.typing.session.set_time(now);
        if closes {
            self.advice = self.guide.advise(&self.typing);
        }
    }

    /// A mistake is a press after which something has to be deleted. Deleting does not count as one.
    pub(super) fn press(&mut self, press: Press) -> Reply {
        let position = self.reached();
        let reply = self.typing.press(press);
        if matches!(reply, Reply::Ignored) {
            return reply;
        }
        self.is_done = self.typing.is_complete();
        self.advice = if self.is_done { Advice::Unknown } else { self.guide.advise(&self.typing) };
        if matches!(reply, Reply::Command(_)) && !self.is_done {
            return reply;
        }
        self.start.get_or_insert(self.now);
        self.run.presses += 1;
        match press {
            // The search for the right key goes on.
            Press::Back | Press::Escape => {}
            _ if self.is_astray() => self.slips.push(position),
            _ => self.time_search(press),
        }
        let elapsed = u32::try_from(self.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.run.pace.resize(self.run.pace.len().max(self.reached()), elapsed);
        reply
    }

    fn time_search(&mut self, press: Press) {
        // A repeat of one key needs no search.
        if let (Press::Digit(key), Some((last, since))) = (press, self.last_right)
            && key.has_letters()
            && last != press
            && !self.typing.phone().pending().is_empty()
        {
            self.run.searches.push((key, self.now.saturating_sub(since).min(MAX_SEARCH)));
        }
        self.last_right = Some((press, self.now));
    }

    /// The characters of the phrase that are typed, or whose keys are pending.
    pub fn reached(&self) -> usize {
        if self.is_done {
            return self.typing.phrase.chars().count();
        }
        let ((rest, surplus), phone) = (self.typing.compare_finished(), self.typing.phone());
        let mut keys = phone.pending().iter().filter(|_| surplus.is_empty()).peekable();
        let is_pressed = |&c: &char| match keys.peek() {
            Some(_) if is_joiner(c) => true,
            _ => {
                keys.next().is_some_and(|&key| phone.dictionary().layout().key_for(c) == Some(key))
            }
        };
        self.typing.entered() + rest.chars().take_while(is_pressed).count()
    }

    pub fn is_astray(&self) -> bool {
        self.advice == Advice::Delete
    }

    pub fn next_press(&self) -> Option<Press> {
        match self.advice {
            Advice::Press(press) => Some(press),
            Advice::Delete => Some(Press::Back),
            Advice::Unknown => None,
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.start.map_or(Duration::ZERO, |start| self.now.saturating_sub(start))
    }

    /// A word counts as five characters.
    pub(super) fn result(&self) -> Run {
        let minutes = self.elapsed().as_secs_f64() / 60.0;
        let wpm = (self.reached() as f64 / 5.0 / minutes.max(f64::MIN_POSITIVE)).min(MAX_WPM);
        Run {
            mode: self.mode.name().into(),
            wpm: (10.0 * wpm).round() / 10.0,
            milliseconds: self.elapsed().as_millis() as u64,
            fewest: self.run.fewest.min(self.run.presses),
            mistakes: self.slips.len(),
            ..self.run.clone()
        }
    }
}
