//! Switches the language, and says what came of it.

use crate::session::LanguageRequest;
use crate::tui::kit::{Action, Effect, Effects, PhoneAction, ScreenContext, tell, warn};

/// The words are opened here and not by a job, so that the very next key is typed with them.
pub(in crate::tui) fn request(request: &LanguageRequest, context: &mut ScreenContext) -> Effects {
    let before = context.session.language().to_owned();
    match context.session.request_language(request) {
        Err(error) => warn(error.reworded(|hint| context.keys.advice(hint)).to_string()),
        Ok(()) if context.session.language() != before => {
            let (title, key) = (
                context.languages().current().layout.title(),
                context.keys.label(Action::PickLanguage),
            );
            tell(format!("{title}. {key} lists all languages"))
        }
        // There is no other language to step to.
        Ok(()) if *request == LanguageRequest::Next => vec![Effect::Act(Action::PickLanguage)],
        Ok(()) => Effects::new(),
    }
}

/// Offers the system's language on a first start. `codes` come with the most wanted first.
pub(in crate::tui) fn offer(codes: &[String], context: &mut ScreenContext) -> Effects {
    let is_first_start = context.settings.language.is_none();
    let offered = is_first_start.then(|| context.session.offer_language(codes)).flatten();
    let Some(sources) = offered else { return Effects::new() };
    let (title, english) = (sources.layout.title(), sources.layout.english_title());
    let key = context.keys.label(PhoneAction::NextLanguage);
    tell(format!("Your system is in {english}. Press {key} to write in {title}"))
}
