//! What the keys do in the trainer.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

use super::draw::{self, PracticeView};
use super::keys::SCOPE;
use crate::input::Error;
use crate::keypad::Key;
use crate::phone::Press;
use crate::practice::{Course, Lesson, Trainer};
use crate::session::{Command, Reply};
use crate::tui::kit::{
    Action, Canvas, Chord, Effect, Effects, PhoneAction, PracticeAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Trigger, bind, open, tell, warn,
};
use crate::tui::phone;

/// What the trainer starts with.
#[derive(Default)]
pub(crate) struct PracticeSetup {
    pub(crate) lesson: Option<Lesson>,
    pub(crate) phrases: Vec<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) hides_guide: bool,
    /// No phone lies behind the trainer, so leaving it ends the program.
    pub(crate) is_alone: bool,
}

pub(crate) const SCREEN: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    phone::SCOPE,
    bind("practice", &[Chord::Key(KeyCode::F(4))], SCOPE.show(), "practice", "Practise typing"),
    |context| start(PracticeSetup::default(), context).unwrap_or_else(|why| warn(why.to_string())),
);

struct Practice {
    trainer: Trainer,
    shows_guide: bool,
    is_alone: bool,
}

/// Opens a trainer with the phone's words, mode and keys.
pub(in crate::tui) fn start(
    setup: PracticeSetup,
    context: &ScreenContext,
) -> Result<Effects, Error> {
    let course = Course {
        dictionary: context.phone().dictionary().clone(),
        scheme: context.session.scheme(),
        pause: context.session.pause(),
        phrases: setup.phrases,
        seed: setup.seed.unwrap_or_else(|| fastrand::u64(..)),
    };
    // The results of this run may still be queued.
    context.autosave.flush();
    let records = context.autosave.store().map(|store| store.practice_records());
    let mut trainer =
        Trainer::new(course, records.unwrap_or_default(), setup.lesson, context.phone().mode())?;
    let skipped = trainer.take_skipped().map(|error| Effect::Warn(error.to_string()));
    let practice = Practice { trainer, shows_guide: !setup.hides_guide, is_alone: setup.is_alone };
    Ok(open(practice).into_iter().chain(skipped).chain([Effect::ShowStoreNotices]).collect())
}

impl Practice {
    fn press(&mut self, press: Press, context: &ScreenContext) -> Effects {
        if let Some(action) = self.shortcut(press) {
            return vec![Effect::Act(action)];
        }
        match self.trainer.press(press) {
            (_, Some(run)) => {
                context.autosave.saver().into_iter().for_each(|saver| saver.save_run(run.clone()));
                Effects::new()
            }
            (Reply::Tell(text), _) => tell(text),
            (Reply::Command(Command::Help), _) => vec![Effect::Act(Action::Help)],
            (Reply::Command(Command::Finish | Command::Quit), _) => self.run(PracticeAction::Leave),
            (Reply::Command(_), _) => tell("That is for the phone, outside practice"),
            _ => Effects::new(),
        }
    }

    /// Before and after a phrase, the keys that would be of no use steer the trainer, so that the
    /// keypad alone reaches everything.
    fn shortcut(&self, press: Press) -> Option<Action> {
        let round = self.trainer.round();
        let is_waiting = round.start().is_none() && round.next_press() != Some(press);
        match press {
            _ if !round.is_done() && !is_waiting => None,
            Press::NextMode => Some(PracticeAction::StepMode(1).into()),
            Press::PreviousMode => Some(PracticeAction::StepMode(-1).into()),
            Press::Back if is_waiting => Some(PracticeAction::StepLesson(1).into()),
            _ if is_waiting => None,
            Press::Advance => Some(PracticeAction::Next.into()),
            Press::Back => Some(PracticeAction::Again.into()),
            Press::Next => Some(Action::Menu),
            _ => None,
        }
    }

    fn run(&mut self, action: PracticeAction) -> Effects {
        let trainer = &mut self.trainer;
        let result = match action {
            PracticeAction::Next => trainer.next(),
            PracticeAction::Again => trainer.again(),
            PracticeAction::SetLesson(lesson) => trainer.set_lesson(lesson),
            PracticeAction::SetMode(mode) => trainer.set_mode(mode),
            PracticeAction::StepLesson(by) => {
                trainer.set_lesson(neighbour(&trainer.lessons(), trainer.lesson(), by))
            }
            PracticeAction::StepMode(by) => {
                trainer.set_mode(neighbour(trainer.modes(), trainer.mode(), by))
            }
            PracticeAction::ToggleGuide => {
                self.shows_guide = !self.shows_guide;
                Ok(())
            }
            PracticeAction::Leave if self.is_alone => return vec![Effect::Act(Action::Done)],
            PracticeAction::Leave => return vec![Effect::Close],
        };
        let fault = result.err().or_else(|| trainer.take_skipped());
        fault.map_or_else(Effects::new, |error| warn(error.to_string()))
    }

    fn type_char(&mut self, c: char, context: &ScreenContext) -> Effects {
        match (Key::from_char(c), context.phone().dictionary().layout().key_for(c)) {
            (Some(key), _) => {
                self.press(Press::Digit(context.session.orientation().translate(key)), context)
            }
            (_, Some(key)) => tell(format!(
                "Practice is on the digit keys: {c} is on {}",
                context.session.orientation().translate(key)
            )),
            _ if c.is_alphabetic() => tell("Practice is on the digit keys"),
            _ => self.press(Press::Mark(c), context),
        }
    }
}

fn neighbour<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let position = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(position as isize + by).rem_euclid(all.len() as isize) as usize]
}

impl Screen for Practice {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects {
        match (action, trigger) {
            (Action::Practice(action), _) => {
                self.trainer.use_words(context.phone().dictionary());
                self.run(action)
            }
            (Action::Phone(PhoneAction::Press(press)), _) => self.press(press, context),
            (Action::Phone(PhoneAction::Digit(key)), _) => {
                self.press(Press::Digit(context.session.orientation().translate(key)), context)
            }
            (Action::Phone(PhoneAction::Arrow(step)), _)
                if !self.trainer.round().phone().pending().is_empty() =>
            {
                self.press(if step > 0 { Press::Next } else { Press::Previous }, context)
            }
            (
                Action::Phone(PhoneAction::Type),
                Trigger::Key(KeyEvent { code: KeyCode::Char(c), .. }),
            ) => self.type_char(c, context),
            _ => Effects::new(),
        }
    }

    fn type_key(&mut self, key: KeyEvent, context: &mut ScreenContext) -> Effects {
        let action = context.keys.action_for(phone::SCOPE, key);
        action.map_or_else(Effects::new, |action| self.act(action, Trigger::Key(key), context))
    }

    fn paste(&mut self, _text: &str, _: &mut ScreenContext) -> Effects {
        tell("A paste does not count as practice")
    }

    fn set_time(&mut self, now: Duration) {
        self.trainer.set_time(now);
    }

    fn next_wake(&self) -> Option<Duration> {
        let round = self.trainer.round();
        let letter = round.phone().open_until().filter(|_| !round.is_done());
        letter.into_iter().chain(self.trainer.rival_progress().and_then(|(_, wake)| wake)).min()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let (trainer, orientation) = (&self.trainer, context.session.orientation());
        draw::screen(
            canvas,
            area,
            &PracticeView { trainer, orientation, shows_guide: self.shows_guide },
        );
    }
}
