//! What the keys do in the trainer.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

use crate::input::Error;
use crate::keypad::Key as PhoneKey;
use crate::phone::Press;
use crate::practice::{Lesson, Trainer};
use crate::session::{Command, Reply};
use crate::tui::kit::Chord::{Char, Ctrl, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Effect, Effects, PhoneAction, PracticeAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Shape, Trigger, bind, open, tell, warn,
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
    bind("practice", &[Key(KeyCode::F(4))], SCOPE.show(), "practice", "Practise typing"),
    |context| start(PracticeSetup::default(), context).unwrap_or_else(|why| warn(why.to_string())),
);
pub(crate) const SCOPE: Scope = Scope::new("practice", "Practice", KEYS).shaped(Shape::Whole);

/// Any other key does what it does on the phone.
#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("next", &[Key(KeyCode::Enter)], Action::Practice(PracticeAction::Next), "next", "Another phrase, or the race's next leg"),
    bind("again", &[Ctrl('u')], Action::Practice(PracticeAction::Again), "again", "The same phrase from its start"),
    bind("next-lesson", &[Key(KeyCode::Tab)], Action::Practice(PracticeAction::StepLesson(1)), "lesson", "The next lesson"),
    bind("previous-lesson", &[Key(KeyCode::BackTab)], Action::Practice(PracticeAction::StepLesson(-1)), "", "The lesson before"),
    bind("next-mode", &[Key(KeyCode::Right)], Action::Practice(PracticeAction::StepMode(1)), "", "The same phrase in the next mode"),
    bind("previous-mode", &[Key(KeyCode::Left)], Action::Practice(PracticeAction::StepMode(-1)), "", "And in the mode before"),
    bind("guide", &[Ctrl('k')], Action::Practice(PracticeAction::ToggleGuide), "light", "Light the next key, or stop doing so"),
    bind("leave", &[Key(KeyCode::Esc), Key(KeyCode::F(4))], Action::Practice(PracticeAction::Leave), "leave", "Leave the trainer"),
    bind("star", &[Char('*')], Action::Phone(PhoneAction::Press(Press::Next)), "", "As on the phone. After a phrase: the menu"),
];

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
    let PracticeSetup { lesson, phrases, seed, hides_guide, is_alone } = setup;
    // The results of this run may still be queued.
    context.autosave.flush();
    let records =
        context.autosave.store().map(|store| store.practice_records()).unwrap_or_default();
    let seed = seed.unwrap_or_else(|| fastrand::u64(..));
    let mut trainer = Trainer::new(&context.session, records, lesson, phrases, seed)?;
    let skipped = trainer.skipped.take().map(|error| Effect::Warn(error.to_string()));
    let practice = Practice { trainer, shows_guide: !hides_guide, is_alone };
    Ok(open(practice).into_iter().chain(skipped).chain([Effect::ShowStoreNotices]).collect())
}

impl Practice {
    fn press(&mut self, press: Press, context: &ScreenContext) -> Effects {
        if let Some(action) = self.shortcut(press) {
            return vec![Effect::Act(action)];
        }
        match self.trainer.press(press) {
            (_, Some(run)) => {
                context.autosave.saver().inspect(|saver| saver.save_run(run));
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
        let round = &self.trainer.round;
        let is_waiting = round.start.is_none() && round.next_press() != Some(press);
        match press {
            _ if !round.is_done && !is_waiting => None,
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
                trainer.set_lesson(neighbour(trainer.lessons(), trainer.lesson, by))
            }
            PracticeAction::StepMode(by) => {
                trainer.set_mode(neighbour(trainer.modes(), trainer.round.mode, by))
            }
            PracticeAction::ToggleGuide => {
                self.shows_guide = !self.shows_guide;
                Ok(())
            }
            PracticeAction::Leave if self.is_alone => return vec![Effect::Act(Action::Done)],
            PracticeAction::Leave => return vec![Effect::Close],
        };
        let fault = result.err().or_else(|| trainer.skipped.take());
        fault.map_or_else(Effects::new, |error| warn(error.to_string()))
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
        let (dictionary, orientation) =
            (context.phone().dictionary(), context.session.orientation());
        let has_pending = !self.trainer.round.typing.phone().pending().is_empty();
        let press = match (action, trigger.character()) {
            (Action::Practice(action), _) => {
                self.trainer.dictionary = dictionary.clone();
                return self.run(action);
            }
            (Action::Phone(PhoneAction::Press(press)), _) => press,
            (Action::Phone(PhoneAction::Digit(key)), _) => Press::Digit(orientation.translate(key)),
            (Action::Phone(PhoneAction::Arrow(1..)), _) if has_pending => Press::Next,
            (Action::Phone(PhoneAction::Arrow(_)), _) if has_pending => Press::Previous,
            (Action::Phone(PhoneAction::Type), Some(c)) => {
                match (PhoneKey::from_char(c), dictionary.layout().key_for(c)) {
                    (Some(key), _) => Press::Digit(orientation.translate(key)),
                    (_, Some(key)) => {
                        let key = orientation.translate(key);
                        return tell(format!("Practice is on the digit keys: {c} is on {key}"));
                    }
                    _ if c.is_alphabetic() => return tell("Practice is on the digit keys"),
                    _ => Press::Mark(c),
                }
            }
            _ => return Effects::new(),
        };
        self.press(press, context)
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
        let round = &self.trainer.round;
        let letter = round.typing.phone().open_until().filter(|_| !round.is_done);
        letter.into_iter().chain(self.trainer.rival_progress().and_then(|(_, wake)| wake)).min()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let orientation = context.session.orientation();
        super::draw::screen(canvas, area, &self.trainer, orientation, self.shows_guide);
    }
}
