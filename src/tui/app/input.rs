//! Sends each key, paste and click to the panel or screen that it is meant for, and carries out
//! the effects that come back.

use std::any::Any;

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseEvent};

use super::commands;
use super::navigation::{KeypadNavigation, Meaning};
use super::notice::Notice;
use super::state::App;
use crate::keypad::Key;
use crate::session::LanguageRequest;
use crate::store::Settings;
use crate::tui::kit::{
    Action, Effect, Effects, Exit, Focus, MAX_PASTE, PhoneAction, Scope, Trigger, View, loading,
    normalized, tell, warn,
};
use crate::tui::popups::{self, ActionMenu, Help};
use crate::tui::screens::SCREENS;
use crate::tui::{edit, kit, languages, open, phone, terminal};

/// Terminals drop a longer copy, or hang on it. The limit is on its base64, with the frame round it.
const MAX_COPY_BYTES: usize = ((1 << 20) - 64) / 4 * 3;

impl App {
    pub fn handle(&mut self, input: Event) {
        let effects = match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(normalized(key)),
            Event::Paste(text) => self.paste(&text),
            Event::Mouse(mouse) => self.mouse(mouse),
            _ => Effects::new(),
        };
        self.apply(effects);
    }

    /// What an effect leads to is carried out before the next one.
    pub fn apply(&mut self, effects: Effects) {
        for effect in effects {
            let further = self.carry_out(effect);
            self.apply(further);
        }
        let language = self.context.session.language();
        if !self.languages_used.iter().any(|used| used == language) {
            self.languages_used.push(language.to_owned());
            // The very next key is to find this language's own words.
            self.sync();
            let effects = open::bring_back(&mut self.context);
            self.apply(effects);
        }
    }

    /// Reads what can wait until the first frame is out, and starts saving.
    pub fn start_saving(&mut self) {
        self.sync();
        let numbers = self.context.autosave.store().map(|store| self.numbers.restore(store));
        self.apply(numbers.into_iter().flatten().chain([Effect::ShowStoreNotices]).collect());
    }

    fn key(&mut self, key: KeyEvent) -> Effects {
        self.notice = None;
        let (keys, scope) = (&self.context.keys, self.scope());
        let cancel =
            self.context.loading.as_ref().and_then(|_| keys.action_for(loading::SCOPE, key));
        let cancel =
            cancel.filter(|&action| action == Action::CancelLoad && self.screens.is_empty());
        let action = cancel.or_else(|| keys.action_for(scope, key));
        let is_on_phone = scope == phone::SCOPE;
        if is_on_phone || KeypadNavigation::is_beyond_keypad(key) {
            self.navigation = None;
        }
        if is_on_phone
            && let Some(effects) = self.phone_panel.type_key(key, action, &mut self.context)
        {
            return effects;
        }
        if let Some(action) = action {
            self.navigation.iter_mut().for_each(KeypadNavigation::start_afresh);
            return self.act(action, Trigger::Key(key));
        }
        let character = key.code.as_char().filter(|_| self.is_navigating());
        let (session, now) = (&self.context.session, self.context.now);
        let navigation = self.navigation.as_mut().zip(character);
        match navigation.and_then(|(navigation, c)| navigation.meaning(c, scope, session, now)) {
            Some(Meaning::Act(action)) => self.act(action, Trigger::Effect),
            Some(Meaning::Type(codes)) => {
                codes.into_iter().flat_map(|code| self.type_key(code.into())).collect()
            }
            None => self.type_key(key),
        }
    }

    /// A key that no binding took.
    fn type_key(&mut self, key: KeyEvent) -> Effects {
        match (self.screens.last_mut(), self.context.focus) {
            (Some(screen), _) => screen.type_key(key, &mut self.context),
            (None, Focus::Numbers) => self.numbers.type_key(key),
            (None, Focus::Phone) => phone::num_lock_hint(key),
        }
    }

    fn paste(&mut self, text: &str) -> Effects {
        self.notice = None;
        match (self.screens.last_mut(), self.context.focus) {
            _ if text.len() > MAX_PASTE => {
                warn("That paste is over 8 MiB, so none of it was taken. Open it as a file")
            }
            (Some(screen), _) => screen.paste(text, &mut self.context),
            (None, Focus::Numbers) => self.numbers.paste(text, &self.context.keys),
            (None, Focus::Phone) => phone::paste(text, &mut self.context.session),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Effects {
        let MouseEvent { kind, column, row, .. } = mouse;
        let mut targets = self.targets.iter();
        let target = targets.rfind(|target| target.1 == kind && target.0.contains(column, row));
        let Some(&(.., action)) = target else { return Effects::new() };
        self.notice = None;
        self.act(action, Trigger::Mouse(column, row))
    }

    /// Does what holds everywhere, and hands any other action to whatever is in front.
    fn act(&mut self, action: Action, trigger: Trigger) -> Effects {
        for kind in SCREENS {
            if let Some((_, key, open)) = &kind.opener
                && key.action == action
            {
                self.close(kind.scope);
                return open(&mut self.context);
            }
        }
        match action {
            Action::Help => {
                let help = Help::starting_with(self.scope());
                self.close(popups::HELP);
                return kit::open(help);
            }
            Action::Menu => return kit::open(ActionMenu::of(self.scope(), &self.context.keys)),
            Action::Reload => return open::reload(&self.numbers, &mut self.context),
            Action::UseBuiltin => return open::use_builtin(&self.numbers, &mut self.context),
            Action::CancelLoad => {
                self.context.loading.take().inspect(|loading| loading.progress.cancel());
                return tell("Cancelled. Nothing changed");
            }
            Action::PickByDigit => {
                let Some(key) = trigger.character().and_then(Key::from_char) else {
                    return Effects::new();
                };
                let digit = self.context.session.orientation().translate(key).digit();
                return self.act(Action::Pick(usize::from(digit) - 1), trigger);
            }
            Action::ClosePopup => return vec![Effect::Close],
            Action::Suspend => match terminal::check_suspend() {
                Ok(()) => self.jobs.send(kit::Event::Suspend { is_whole_job: true }),
                Err(why) => return warn(why),
            },
            Action::View(view) => self.set_view(view),
            Action::NextView => self.set_view(self.view.next()),
            Action::NextTheme => {
                let notice = self.themes.next();
                self.theme = self.themes.theme();
                let theme = Some(self.themes.current.name().into());
                self.context.save_settings(&Settings { theme, ..Settings::default() });
                return tell(notice);
            }
            Action::Redraw => self.jobs.send(kit::Event::Resize),
            Action::Paste => return self.paste_clipboard(),
            Action::Save | Action::Done => {
                if self.text.editor.is_some() {
                    // An earlier question about saving would be out of date.
                    self.close(popups::QUESTION);
                }
                return self.text.save(action == Action::Done, &mut self.context);
            }
            Action::Quit => match &mut self.text.editor {
                Some(editor) => return editor.quit(&mut self.context),
                None => self.exit = Some(Exit::INTERRUPTED),
            },
            Action::Focus(focus) => self.context.focus = focus,
            _ => return self.act_in_front(action, trigger),
        }
        Effects::new()
    }

    fn act_in_front(&mut self, action: Action, trigger: Trigger) -> Effects {
        let context = &mut self.context;
        match (self.screens.last_mut(), action) {
            (Some(screen), _) => screen.act(action, trigger, context),
            (None, Action::Phone(PhoneAction::NextLanguage)) => {
                context.focus = Focus::Phone;
                languages::request(&LanguageRequest::Next, context)
            }
            // Its default key is Ctrl-F, which finds text in most other editors.
            (None, Action::Phone(PhoneAction::Redo)) if self.text.editor.is_some() => {
                match context.session.phone_mut().redo() {
                    true => Effects::new(),
                    false => vec![Effect::Act(edit::FIND.scope.show())],
                }
            }
            (None, Action::Phone(action)) => {
                context.focus = Focus::Phone;
                self.phone_panel.act(action, trigger, context)
            }
            (None, Action::Numbers(action)) => {
                context.focus = Focus::Numbers;
                self.numbers.act(action, trigger, &context.keys)
            }
            _ => Effects::new(),
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Effects {
        match effect {
            Effect::Tell(text) => self.notice = Some(Notice::plain(&text)),
            Effect::Warn(text) => self.notice = Some(Notice::warning(&text)),
            Effect::ShowStoreNotices => self.add_warnings(self.context.autosave.take_notices()),
            Effect::Copy { text, other_way } if text.len() > MAX_COPY_BYTES => {
                return warn(format!("That is too much for a terminal to copy. {other_way}"));
            }
            Effect::Copy { text, other_way } => {
                (self.copied, self.clipboard) = (Some(text.clone()), Some(text));
                return tell(format!("Asked the terminal to copy. If it does not, {other_way}"));
            }
            Effect::Paste(text) => return self.paste(&text),
            Effect::Insert(text) => {
                self.context.focus = Focus::Phone;
                self.context.session.phone_mut().insert(&text);
            }
            Effect::UseKeypad => _ = self.navigation.get_or_insert_default(),
            Effect::Exit(exit) => self.exit = Some(exit),
            Effect::Act(action) => return self.act(action, Trigger::Effect),
            Effect::Command(command) => return commands::effects_of(command),
            Effect::Later(effects) => self.jobs.post(effects),
            Effect::Job(work) => self.jobs.spawn(work),
            Effect::Open(mut screen) => {
                screen.set_time(self.context.now);
                self.screens.push(screen);
            }
            Effect::Close => drop(self.screens.pop()),
            Effect::Call(call) => {
                let mut panels: Vec<&mut dyn Any> = vec![&mut self.numbers];
                panels.extend(self.text.editor.as_mut().map(|editor| editor as &mut dyn Any));
                return call(&mut panels, &mut self.context);
            }
        }
        Effects::new()
    }

    /// Closes a screen wherever it lies, so that a key that holds everywhere piles up no copies.
    fn close(&mut self, scope: Scope) {
        self.screens.retain(|screen| screen.scope() != scope);
    }

    /// The view of a file is for that file alone, so it is not remembered.
    fn set_view(&mut self, view: View) {
        self.view = view;
        if self.text.editor.is_none() {
            let view = Some(view.name().into());
            self.context.save_settings(&Settings { view, ..Settings::default() });
        }
    }

    fn paste_clipboard(&self) -> Effects {
        let (copied, key) =
            (self.copied.clone(), self.context.keys.label(PhoneAction::ToggleKeypad));
        let read = move || match terminal::clipboard::read().or(copied) {
            Some(text) => vec![Effect::Paste(text)],
            None => tell(format!(
                "No clipboard to read. Paste with the terminal; if that presses keys, {key} first"
            )),
        };
        vec![Effect::Job(Box::new(read))]
    }
}
