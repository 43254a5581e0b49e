//! What the program is asking for, judged by the text on its cursor's row.
//!
//! Behind `ssh`, and in a program that draws its own stars, that text is the only sign of a password.

use std::mem;

/// Only the end of a longer row is kept.
const MAX_ROW_BYTES: usize = 400;

/// A question without a colon or the like has no more words.
const MAX_BARE_WORDS: usize = 8;

/// A dialog has its label no further above its field.
const MAX_LABEL_ROWS: i32 = 6;

/// What stands in a word for a secret, in each of its forms and compounds.
const SECRET_STEMS: &str = "passwor|passphrase|pass phrase|passcode|passkey|verification code|\
    security code|one-time code|kennwort|geheimzahl|mot de passe|phrase de passe|phrase secrète|\
    code confidentiel|contraseña|contrasenya|frase de pas|senha|palavra-passe|frase secreta|\
    frase-passe|parol|parool|wachtwoord|lösenord|lösenfras|adgangskode|kodeord|passord|passfrase|\
    salasan|salalause|tunnusluku|slaptažod|hasł|heslo|hesla|jelszó|jelszav|jelmondat|lozink|zapork|\
    geslo|gesla|şifre|kata sandi|frasa sandi|pincode|pinkod|pinkód|парол|лозинк|пинкод|κωδικ|\
    συνθηματικ|密码|密碼|口令|パスワード|パスフレーズ|暗証|암호|비밀번호|كلمة المرور|كلمة السر|\
    סיסמ|mật khẩu|पासवर्ड|รหัสผ่าน";

/// These count only as whole words, since they stand in many others.
const SECRET_WORDS: [&str; 15] = [
    "pin", "pinu", "пин", "пін", "puk", "otp", "totp", "2fa", "mfa", "cvv", "cvc", "passwd",
    "secret", "token", "clave",
];

const QUESTION_ENDS: [char; 6] = [':', '：', '?', '>', '›', '»'];

/// What may follow a question: hidden characters, an empty field, and the frame of a dialog.
const MASKS: [char; 10] = [' ', '\u{a0}', '*', '•', '●', '·', '_', '|', '│', '║'];

const SHIFT_OUT: char = '\x0e';
const SHIFT_IN: char = '\x0f';

const SHELL_ENDS: [&str; 4] = ["$ ", "# ", "% ", "❯ "];

#[derive(Default)]
struct Row {
    /// All that was written on it, with a CR for each return to its start.
    bytes: Vec<u8>,
    /// Whether it asks for a secret, once that is settled by typing or by the toggle key.
    is_secret: Option<bool>,
}

impl Row {
    /// Without control codes, and without the letters that stand for box lines.
    fn text(&self) -> String {
        let visible = |part: &[u8]| -> String {
            let mut is_shifted = false;
            let is_shown = |&c: &char| {
                is_shifted = c == SHIFT_OUT || is_shifted && c != SHIFT_IN;
                !is_shifted && !c.is_control()
            };
            String::from_utf8_lossy(part).chars().filter(is_shown).collect()
        };
        let mut parts = self.bytes.rsplit(|&byte| byte == b'\r').map(visible);
        parts.find(|part| !part.trim().is_empty()).unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct Prompt {
    row: Row,
    /// The row that the cursor last jumped to.
    number: i32,
    /// The row that the last line feed left, if no answer was typed on it.
    above: Row,
    /// The rows that the cursor has jumped from. A dialog draws itself, and then returns to one.
    visited: Vec<(i32, Row)>,
    /// What the program has been sent since Enter.
    typed: Vec<u8>,
    /// The row ended as a shell's prompt does when the typing began.
    began_at_shell: bool,
    /// Whether the rows ask for a secret, if that was worked out since they last changed.
    is_asking: Option<bool>,
}

impl Prompt {
    /// Takes the program's text and control codes.
    pub fn write(&mut self, mut text: &[u8]) {
        self.is_asking = None;
        if let Some(end) = memchr::memrchr(b'\n', text) {
            let start = memchr::memrchr(b'\n', &text[..end]).map(|at| at + 1);
            let left = mem::take(&mut self.row);
            self.above = if start.is_some() { Row::default() } else { left };
            append(&mut self.above.bytes, &text[start.unwrap_or(0)..end]);
            self.visited.clear();
            text = &text[end + 1..];
        }
        append(&mut self.row.bytes, text);
    }

    /// Call it after each sequence, with the cursor's row and column before and after.
    pub fn jump(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.is_asking = None;
        if from.0 != to.0 {
            self.visited.retain(|(number, _)| *number != from.0);
            let known = self.visited.iter().position(|(number, _)| *number == to.0);
            let row = known.map(|at| self.visited.swap_remove(at).1).unwrap_or_default();
            self.visited.push((from.0, mem::replace(&mut self.row, row)));
            (self.above, self.number) = (Row::default(), to.0);
        }
        if from != to {
            append(&mut self.row.bytes, if to.1 == 0 { b"\r" } else { b" " });
        }
    }

    pub fn erase_row(&mut self) {
        self.row.bytes.clear();
    }

    pub fn erase_screen(&mut self) {
        (self.row, self.above, self.visited) = Default::default();
    }

    /// Takes what is typed into the program.
    pub fn follow_typing(&mut self, bytes: &[u8], is_secret: bool) {
        const CTRL_C: u8 = 3;
        const CTRL_D: u8 = 4;
        const CTRL_U: u8 = 21;
        self.began_at_shell = self.looks_like_shell();
        for &byte in bytes {
            match byte {
                b'\r' | b'\n' | CTRL_C | CTRL_D => {
                    (self.row, self.above, self.typed, self.is_asking) = Default::default()
                }
                _ if is_secret => self.row.is_secret = Some(true),
                CTRL_U => self.typed.clear(),
                8 | 0x7f => _ = self.typed.pop(),
                _ => append(&mut self.typed, &[byte]),
            }
        }
    }

    /// The user says that this row asks for no secret.
    pub fn overrule(&mut self) {
        self.row.is_secret = Some(false);
    }

    /// What has been typed since Enter.
    pub fn typed(&self) -> String {
        String::from_utf8_lossy(&self.typed).into_owned()
    }

    pub fn looks_like_shell(&self) -> bool {
        if self.typed.is_empty() {
            SHELL_ENDS.iter().any(|end| self.row.bytes.ends_with(end.as_bytes()))
        } else {
            self.began_at_shell
        }
    }

    /// Whether the cursor follows a label such as `Code:`, which the user has not typed or overruled.
    pub fn follows_label(&self) -> bool {
        let has_colon = |bytes: &[u8]| bytes.trim_ascii_end().ends_with(b":");
        has_colon(&self.row.bytes) && !has_colon(&self.typed) && self.row.is_secret.is_none()
    }

    pub fn asks_for_secret(&mut self, is_full_screen: bool) -> bool {
        self.row.is_secret.unwrap_or_else(|| {
            self.is_asking = self.is_asking.or_else(|| Some(self.rows_ask(is_full_screen)));
            // The echo of one's own sentence about a password asks for nothing.
            self.is_asking == Some(true) && !names_secret(&self.typed())
        })
    }

    /// In a full-screen program the cursor often rests on a line of prose, so less counts there.
    fn rows_ask(&self, is_full_screen: bool) -> bool {
        let text = self.row.text();
        if !text.trim_matches(MASKS).trim_matches(QUESTION_ENDS).is_empty() {
            (is_question(&text) || !is_full_screen && is_bare_question(&text))
                && names_secret(&text)
        } else if text.contains("___") {
            // A dialog's field, with its label somewhere above.
            let near = self.number - MAX_LABEL_ROWS..self.number;
            self.visited
                .iter()
                .any(|(number, row)| near.contains(number) && names_secret(&row.text()))
        } else {
            let above = self.above.text();
            self.above.is_secret.is_none() && is_question(&above) && names_secret(&above)
        }
    }
}

fn append(bytes: &mut Vec<u8>, more: &[u8]) {
    bytes.extend(&more[more.len().saturating_sub(MAX_ROW_BYTES)..]);
    if bytes.len() > 2 * MAX_ROW_BYTES {
        bytes.drain(..bytes.len() - MAX_ROW_BYTES);
    }
}

fn is_question(text: &str) -> bool {
    text.trim_end_matches(MASKS).ends_with(QUESTION_ENDS)
}

/// As `Enter your PIN`, or `Password: [input is hidden]`.
fn is_bare_question(text: &str) -> bool {
    text.split_whitespace().count() <= MAX_BARE_WORDS
        && !SHELL_ENDS.iter().any(|end| text.contains(end))
}

fn names_secret(text: &str) -> bool {
    // A shell's prompt shows the folder, whatever that is called.
    let is_path =
        |word: &str| word.starts_with(['/', '~']) || word.contains(":/") || word.contains(":~");
    let words: Vec<_> = text.split_whitespace().filter(|word| !is_path(word)).collect();
    let text = words.join(" ").to_lowercase();
    let is_in_word = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
    SECRET_STEMS.split('|').any(|stem| text.contains(stem))
        || text.split(|c| !is_in_word(c)).any(|word| SECRET_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(output: &str) -> Prompt {
        let mut prompt = Prompt::default();
        output.as_bytes().chunks(7).for_each(|chunk| prompt.write(chunk));
        prompt
    }

    #[test]
    fn a_question_for_a_secret_is_known_in_many_forms_and_languages() {
        for output in [
            "Last login: today\r\nme@example.org's password: ",
            "[sudo] password for me: ",
            "Enter passphrase for key '/home/me/.ssh/id_ed25519': ",
            "Password for 'https://me@example.org': ",
            "PIN> ",
            "Enter your PIN",
            "? Password: [input is hidden]",
            "Enter the password:\r\n",
            "Enter the password:\r\n> ",
            "Wait...\rNew PIN (4 digits): **",
            "[sudo] Passwort für me: ",
            "Mot de passe\u{a0}: ",
            "Введите ПИН-код: ",
            "[sudo] пароль для me: ",
            "Podaj hasło: ",
            "请输入PIN码：",
            "パスワード:",
        ] {
            assert!(after(output).asks_for_secret(false), "{output:?}");
        }
    }

    #[test]
    fn other_mentions_ask_for_nothing() {
        for output in [
            "me@host:~/passwords$ ",
            "me@host ~/pin> ",
            "Shipping address: ",
            "ping> ",
            "$ grep password ",
            "passwd: password updated successfully\r\n",
            "password:\r\n$ ",
        ] {
            assert!(!after(output).asks_for_secret(false), "{output:?}");
        }
        assert!(!after("my password is").asks_for_secret(true));

        let mut echo = Prompt::default();
        echo.follow_typing(b"the password:", false);
        echo.write(b"the password:");
        assert!(!echo.asks_for_secret(false));
    }

    #[test]
    fn a_question_holds_until_it_is_answered() {
        for (last_key, output) in [("\r", ""), ("\r", "\r\n"), ("4", "\r\n")] {
            let mut prompt = after("PIN: ");
            prompt.follow_typing(b"123", true);
            prompt.write(b"123");
            assert!(prompt.asks_for_secret(true) && prompt.typed().is_empty());
            prompt.follow_typing(last_key.as_bytes(), true);
            prompt.write(output.as_bytes());
            assert!(!prompt.asks_for_secret(false), "{last_key:?} {output:?}");
        }
    }

    #[test]
    fn a_dialog_asks_when_the_cursor_returns_to_its_field() {
        let mut prompt = after("│ Passphrase: ________ │");
        prompt.jump((5, 24), (7, 3));
        prompt.write(b"<OK>");
        assert!(!prompt.asks_for_secret(true));
        prompt.jump((7, 7), (5, 14));
        prompt.write(b"\x0ex\x0f");
        assert!(prompt.asks_for_secret(true));

        let mut prompt = after("│ Please give the password │");
        prompt.jump((5, 28), (7, 0));
        prompt.write("│ ________ │".as_bytes());
        assert!(prompt.asks_for_secret(true));
    }
}
