//! One phrase, from the first press to its score.

use std::time::Duration;

use super::guide::{Advice, Guide};
use super::typing::Typing;
use crate::input::Error;
use crate::keypad::{Key, is_joiner};
use crate::phone::{Mode, Phone, Press};
use crate::session::{Reply, Session};

/// A longer wait for one key is a break, and says nothing more about that key.
const MAX_SEARCH: Duration = Duration::from_secs(3);

/// Nobody types faster, so a phrase that a program sent all at once scores this.
const MAX_WPM: f64 = 999.0;

pub(crate) struct Round {
    typing: Typing,
    guide: Guide,
    advice: Advice,
    /// The mode that it began in.
    pub(super) mode: Mode,
    pub(super) fewest: usize,
    presses: usize,
    mistakes: usize,
    /// The positions in the phrase, in characters, at which a mistake was made.
    slips: Vec<usize>,
    /// The milliseconds from the first press until each character was reached.
    pub(super) pace: Vec<u32>,
    /// How long each letter key took to find.
    pub(super) searches: Vec<(Key, Duration)>,
    start: Option<Duration>,
    /// The last press that was no mistake, and its time.
    last_right: Option<(Press, Duration)>,
    now: Duration,
    is_done: bool,
}

impl Round {
    /// Fails if the phone cannot type the phrase.
    pub(super) fn new(session: Session, phrase: &str) -> Result<Round, Error> {
        let typing = Typing::new(session, phrase);
        let mut guide = Guide::from(&typing)?;
        Ok(Round {
            advice: guide.advise(&typing),
            mode: typing.phone().mode(),
            fewest: guide.len(),
            typing,
            guide,
            presses: 0,
            mistakes: 0,
            slips: Vec::new(),
            pace: Vec::new(),
            searches: Vec::new(),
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
        let closes = self.phone().open_until().is_some_and(|until| until <= now);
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
        let asks_screen = matches!(reply, Reply::Command(_));
        if matches!(reply, Reply::Ignored) {
            return reply;
        }
        self.is_done = self.typing.is_complete();
        self.advice = if self.is_done { Advice::Unknown } else { self.guide.advise(&self.typing) };
        if asks_screen && !self.is_done {
            return reply;
        }
        self.start.get_or_insert(self.now);
        self.presses += 1;
        if matches!(press, Press::Back | Press::Escape) {
            // The search for the right key goes on.
        } else if self.advice == Advice::Delete {
            self.mistakes += 1;
            self.slips.push(position);
        } else {
            self.time_search(press);
        }
        let elapsed = u32::try_from(self.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.pace.resize(self.pace.len().max(self.reached()), elapsed);
        reply
    }

    fn time_search(&mut self, press: Press) {
        // A repeat of one key needs no search.
        if let (Press::Digit(key), Some((last, since))) = (press, self.last_right)
            && key.has_letters()
            && last != press
            && !self.phone().pending().is_empty()
        {
            self.searches.push((key, self.now.saturating_sub(since).min(MAX_SEARCH)));
        }
        self.last_right = Some((press, self.now));
    }

    pub(crate) fn phone(&self) -> &Phone {
        self.typing.phone()
    }

    pub(crate) fn session(&self) -> &Session {
        &self.typing.session
    }

    pub(crate) fn phrase(&self) -> &str {
        &self.typing.phrase
    }

    /// The characters of the phrase that are typed, or whose keys are pending.
    pub(crate) fn reached(&self) -> usize {
        let length = self.phrase().chars().count();
        if self.is_done {
            return length;
        }
        let ((rest, surplus), layout) =
            (self.typing.compare_finished(), self.phone().dictionary().layout());
        let mut keys = self.phone().pending().iter().filter(|_| surplus.is_empty()).peekable();
        let is_pressed = |&c: &char| match keys.peek() {
            Some(_) if is_joiner(c) => true,
            _ => keys.next().is_some_and(|&key| layout.key_for(c) == Some(key)),
        };
        length - rest.chars().count() + rest.chars().take_while(is_pressed).count()
    }

    /// The characters of the phrase that stand in the finished text.
    pub(crate) fn entered(&self) -> usize {
        let rest = if self.is_done { "" } else { self.typing.compare_finished().0 };
        self.phrase().chars().count() - rest.chars().count()
    }

    /// The end of the finished text that is not the phrase's.
    pub(crate) fn surplus(&self) -> &str {
        self.typing.compare_finished().1
    }

    pub(crate) fn slipped_at(&self, position: usize) -> bool {
        self.slips.contains(&position)
    }

    pub(crate) fn is_astray(&self) -> bool {
        self.advice == Advice::Delete
    }

    pub(crate) fn next_press(&self) -> Option<Press> {
        match self.advice {
            Advice::Press(press) => Some(press),
            Advice::Delete => Some(Press::Back),
            Advice::Unknown => None,
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    /// The time of the first press.
    pub(crate) fn start(&self) -> Option<Duration> {
        self.start
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.start.map_or(Duration::ZERO, |start| self.now.saturating_sub(start))
    }

    pub(crate) fn presses(&self) -> usize {
        self.presses
    }

    pub(super) fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// Words a minute so far, at five characters a word.
    pub(crate) fn wpm(&self) -> f64 {
        let minutes = self.elapsed().as_secs_f64() / 60.0;
        (self.reached() as f64 / 5.0 / minutes.max(f64::MIN_POSITIVE)).min(MAX_WPM)
    }
}
