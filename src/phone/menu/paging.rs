//! What a press does while the menu is open.

use super::choices::MenuAction;
use super::pages::PageId;
use super::{Command, KeypadMenu, LastPress, ProgramKey, Reply, ZERO, accents, emoji};
use crate::keypad::Key;
use crate::phone::{Phone, Press};

impl KeypadMenu {
    pub(super) fn press_in_menu(
        &mut self,
        phone: &mut Phone,
        press: Press,
        last: LastPress,
    ) -> Reply {
        let Some(place) = self.path.last_mut() else { return Reply::Ignored };
        let action = match (&mut *place, press) {
            (PageId::EmojiName(search), Press::Digit(key)) if key.has_letters() => {
                search.push(key, phone.dictionary());
                return Reply::Done;
            }
            (PageId::EmojiName(search), Press::Back) if !search.keys().is_empty() => {
                search.pop(phone.dictionary());
                return Reply::Done;
            }
            (PageId::EmojiName(search), Press::Next | Press::NextMode | Press::Previous) => {
                search.step(press == Press::Next);
                return Reply::Done;
            }
            (
                PageId::EmojiName(search),
                Press::Digit(_) | Press::Advance | Press::Space | Press::Enter,
            ) if !search.keys().is_empty() => {
                let Some(found) = search.selected() else { return Reply::Ignored };
                MenuAction::Text(found.symbol.clone())
            }

            (PageId::CodePoint(number), Press::Digit(key)) => {
                let longer = *number * 10 + u32::from(key.digit());
                *number = if longer <= u32::from(char::MAX) { longer } else { *number };
                return Reply::Done;
            }
            (PageId::CodePoint(number @ 1..), Press::Back) => {
                *number /= 10;
                return Reply::Done;
            }
            (PageId::CodePoint(number @ 1..), Press::Advance | Press::Enter) => {
                match char::from_u32(*number).filter(|c| !c.is_control()) {
                    Some(c) => MenuAction::Text(c.to_string()),
                    None => return Reply::Tell("No printable character has that number".into()),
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
            (PageId::First, Press::Digit(ZERO)) => {
                // After a word that brought its own space, `0 0` leaves none either.
                if last == (LastPress::Spaced { version: phone.version() }) {
                    phone.remove_space();
                }
                return Reply::Done;
            }

            (
                PageId::Cursor,
                Press::Next | Press::Advance | Press::NextMode | Press::Mark('.' | ','),
            ) => beside_cursor_pad(press, self.host.owns_text()),
            (PageId::Edit, Press::Next) => MenuAction::ChangeCase,
            (PageId::Edit, Press::Advance) => MenuAction::KeepWord,
            (PageId::Edit, Press::NextMode) if self.host == super::Host::Editor => {
                MenuAction::Ask(Command::Find)
            }
            (PageId::Cursor | PageId::Edit, Press::Digit(ZERO))
            | (PageId::First, Press::Next)
            | (_, Press::Enter | Press::Escape) => {
                self.path.clear();
                return Reply::Done;
            }
            (_, Press::Digit(ZERO)) => {
                self.path.truncate(1);
                return Reply::Done;
            }
            (_, Press::Back) => {
                self.path.pop();
                return Reply::Done;
            }
            (_, Press::Digit(key)) => match self.action_of(key, phone) {
                Some(action) => action,
                None => return Reply::Ignored,
            },
            // A full keyboard's marks and space bar go on working.
            (_, Press::Mark(_) | Press::Space) => {
                self.close();
                return Reply::of(phone.press(press));
            }
            _ => return Reply::Ignored,
        };
        self.carry_out(phone, action)
    }

    fn action_of(&self, key: Key, phone: &Phone) -> Option<MenuAction> {
        let mut choices = self.choices(self.path.last()?, phone).into_iter();
        Some(choices.nth(usize::from(key.digit()) - 1)??.1)
    }
}

/// Goes to the next or the previous nine of a list, round and round.
fn turn(page: &mut usize, length: usize, press: Press) -> Reply {
    let pages = length.div_ceil(9).max(1);
    *page = (*page + if press == Press::Next { 1 } else { pages - 1 }) % pages;
    Reply::of(pages > 1)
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
