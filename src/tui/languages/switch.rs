//! Switches the language, and offers the one that the system is set to.

use crate::session::LanguageRequest;
use crate::tui::kit::{Action, Effect, Effects, PhoneAction, ScreenContext, tell, warn};

/// The words are opened here and not by a job, so that the very next key is typed with them.
pub(in crate::tui) fn request(request: &LanguageRequest, context: &mut ScreenContext) -> Effects {
    let before = context.session.language().to_owned();
    match context.session.request_language(request) {
        Err(error) => warn(error.reworded(|hint| context.keys.advice(hint)).to_string()),
        Ok(()) if context.session.language() != before => {
            let title = context.languages().current().layout.title();
            tell(format!(
                "{title}. {} lists all languages",
                context.keys.label(Action::PickLanguage)
            ))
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

/// The codes that the locale variables stand for, the most wanted first.
pub(in crate::tui) fn system_languages() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    codes_of(&variable("LANGUAGE").unwrap_or_default(), &locale.unwrap_or_default())
}

/// `preferred` is GNU's list of locales between colons, which holds unless the locale is `C`.
fn codes_of(preferred: &str, locale: &str) -> Vec<String> {
    let bare = |locale: &str| locale.split(['.', '@']).next().unwrap_or(locale).to_lowercase();
    if matches!(bare(locale).as_str(), "c" | "posix") {
        return Vec::new();
    }
    let mut codes = Vec::new();
    for locale in preferred.split(':').chain([locale]).map(bare).filter(|name| !name.is_empty()) {
        let (language, region) = locale.split_once(['_', '-']).unwrap_or((&locale, ""));
        codes.extend((!region.is_empty()).then(|| format!("{language}-{region}")));
        codes.push(language.to_owned());
        // Locales name the two written forms of Norwegian, and the pack has the code of both.
        codes.extend(matches!(language, "nb" | "nn").then(|| "no".to_owned()));
    }
    codes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gives_its_codes_from_the_narrowest() {
        assert_eq!(codes_of("", "pt_BR.UTF-8"), ["pt-br", "pt"]);
        assert_eq!(codes_of("ca:es", "nb_NO@euro"), ["ca", "es", "nb-no", "nb", "no"]);
        assert!(codes_of("de", "C.UTF-8").is_empty() && codes_of("", "").is_empty());
    }
}
