//! What a press does on an open page.

use super::action::{MenuAction, PageId};
use super::pages::Pages;
use super::{accents, emoji};
use crate::keypad::Key;
use crate::phone::{Phone, Press};
use crate::session::options::Host;
use crate::session::reply::{Command, ProgramKey, Reply};

pub(super) const ZERO: Key = Key::ALL[0];

/// Where a press leads.
pub(super) enum Turn {
    Stay(Reply),
    Choose(MenuAction),
    Back,
    First,
    Close,
    /// The menu closes, and the phone gets the press.
    Pass,
}

pub(super) fn press_on(place: &mut PageId, press: Press, pages: &Pages, phone: &Phone) -> Turn {
    Turn::Choose(match (&mut *place, press) {
        (PageId::EmojiName(search), Press::Digit(key)) if key.has_letters() => {
            search.push(key, phone.dictionary());
            return Turn::Stay(Reply::Done);
        }
        (PageId::EmojiName(search), Press::Back) if !search.keys().is_empty() => {
            search.pop(phone.dictionary());
            return Turn::Stay(Reply::Done);
        }
        (PageId::EmojiName(search), Press::Next | Press::NextMode | Press::Previous) => {
            search.step(press == Press::Next);
            return Turn::Stay(Reply::Done);
        }
        (
            PageId::EmojiName(search),
            Press::Digit(_) | Press::Advance | Press::Space | Press::Enter,
        ) if !search.keys().is_empty() => {
            let Some(found) = search.selected() else { return Turn::Stay(Reply::Ignored) };
            MenuAction::Text(found.symbol.clone())
        }

        (PageId::CodePoint(number), Press::Digit(key)) => {
            let longer = *number * 10 + u32::from(key.digit());
            *number = if longer <= u32::from(char::MAX) { longer } else { *number };
            return Turn::Stay(Reply::Done);
        }
        (PageId::CodePoint(number @ 1..), Press::Back) => {
            *number /= 10;
            return Turn::Stay(Reply::Done);
        }
        (PageId::CodePoint(number @ 1..), Press::Advance | Press::Enter) => {
            match char::from_u32(*number).filter(|c| !c.is_control()) {
                Some(c) => MenuAction::Text(c.to_string()),
                None => {
                    return Turn::Stay(Reply::Tell(
                        "No printable character has that number".into(),
                    ));
                }
            }
        }

        (PageId::Accents(page), Press::Next | Press::NextMode) => {
            return turn(page, accents::of_last_letter(phone).len(), press);
        }
        (PageId::EmojiGroup(group, page), Press::Next | Press::NextMode) => {
            return turn(page, emoji::groups()[*group].symbols.len(), press);
        }

        (PageId::First, Press::Advance) => MenuAction::Join,
        (PageId::First, Press::NextMode) => MenuAction::Spell,
        (PageId::First, Press::Mark('.' | ',')) => MenuAction::Open(PageId::Web),
        (PageId::Edit, Press::Next) => MenuAction::ChangeCase,
        (PageId::Edit, Press::Advance) => MenuAction::KeepWord,
        (PageId::Edit, Press::NextMode) if pages.host == Host::Editor => {
            MenuAction::Ask(Command::Find)
        }
        (
            PageId::Cursor,
            Press::Next | Press::Advance | Press::NextMode | Press::Mark('.' | ','),
        ) => beside_cursor_pad(press, pages.host.owns_text()),

        (PageId::Cursor | PageId::Edit, Press::Digit(ZERO))
        | (PageId::First, Press::Next)
        | (_, Press::Enter | Press::Escape) => return Turn::Close,
        (_, Press::Digit(ZERO)) => return Turn::First,
        (_, Press::Back) => return Turn::Back,
        (_, Press::Digit(key)) => {
            match pages.choices(place, phone).into_iter().nth(usize::from(key.digit()) - 1) {
                Some(Some((_, action))) => action,
                _ => return Turn::Stay(Reply::Ignored),
            }
        }
        // A full keyboard's marks and space bar go on working.
        (_, Press::Mark(_) | Press::Space) => return Turn::Pass,
        _ => return Turn::Stay(Reply::Ignored),
    })
}

/// Goes to the next or the previous nine of a list, round and round.
fn turn(page: &mut usize, length: usize, press: Press) -> Turn {
    let pages = length.div_ceil(9).max(1);
    *page = (*page + if press == Press::Next { 1 } else { pages - 1 }) % pages;
    Turn::Stay(Reply::of(pages > 1))
}

fn beside_cursor_pad(press: Press, is_program: bool) -> MenuAction {
    let (action, key) = match press {
        Press::Next => (MenuAction::Ask(Command::Pages(-1)), ProgramKey::PageUp),
        Press::Advance => (MenuAction::Ask(Command::Pages(1)), ProgramKey::PageDown),
        Press::NextMode => (MenuAction::DeleteBack, ProgramKey::Backspace),
        _ => (MenuAction::DeleteForward, ProgramKey::Delete),
    };
    if is_program { MenuAction::Ask(Command::Send(key)) } else { action }
}
