//! The objects that IBus sends over D-Bus. Each is a structure that starts with its type's name.

use std::collections::HashMap;

use zbus::Variant;

/// The engine's name, by which the user selects it.
pub(super) const ENGINE: &str = "ninekey";
/// The program's name on the bus.
pub(super) const COMPONENT: &str = "org.freedesktop.IBus.Ninekey";
pub(super) const DESCRIPTION: &str = "Predictive text on the numeric keypad";
pub(super) const ICON: &str = "input-dialpad";
pub(super) const SYMBOL: &str = "9k";

pub(super) type Object = Variant<'static>;

/// The extra fields that any object may have. Ours have none.
fn extras() -> HashMap<&'static str, Object> {
    HashMap::new()
}

pub(super) fn text(text: &str) -> Object {
    text_with(text, Vec::new())
}

pub(super) fn underlined(text: &str) -> Object {
    const UNDERLINE: u32 = 1;
    const SINGLE: u32 = 1;
    let end = text.chars().count() as u32;
    text_with(text, vec![("IBusAttribute", extras(), UNDERLINE, SINGLE, 0_u32, end).into()])
}

fn text_with(text: &str, attributes: Vec<Object>) -> Object {
    let attributes = Object::from(("IBusAttrList", extras(), attributes));
    // D-Bus cannot carry a NUL.
    ("IBusText", extras(), text.replace('\0', ""), attributes).into()
}

/// The string in a text object.
pub(super) fn string_of<'a>(text: &'a Variant<'_>) -> Option<&'a str> {
    let Variant::Structure(text) = text else { return None };
    let Variant::Str(string) = text.fields().get(2)? else { return None };
    Some(string)
}

/// A vertical list of one page. Each row has a label and a text.
pub(super) fn lookup_table(rows: &[(char, String)], cursor: Option<usize>) -> Object {
    const VERTICAL: i32 = 1;
    let labels: Vec<_> = rows.iter().map(|(label, _)| text(&label.to_string())).collect();
    let texts: Vec<_> = rows.iter().map(|(_, row)| text(row)).collect();
    let (size, at, wraps) = (rows.len().max(1) as u32, cursor.unwrap_or(0) as u32, false);
    ("IBusLookupTable", extras(), size, at, cursor.is_some(), wraps, VERTICAL, texts, labels).into()
}

/// The kinds of entry in the panel's menu.
pub(super) const TOGGLE: u32 = 1;
pub(super) const RADIO: u32 = 2;
pub(super) const MENU: u32 = 3;

pub(super) fn property_list(properties: Vec<Object>) -> Object {
    ("IBusPropList", extras(), properties).into()
}

/// An entry of the panel's menu. IBus sends its key back when it is chosen.
pub(super) fn property(
    key: &str,
    label: &str,
    kind: u32,
    is_checked: bool,
    children: Vec<Object>,
) -> Object {
    let (icon, tooltip, symbol, is_enabled, is_visible) = ("", text(""), text(label), true, true);
    Object::from((
        "IBusProperty",
        extras(),
        key.to_owned(),
        kind,
        text(label),
        icon,
        tooltip,
        is_enabled,
        is_visible,
        u32::from(is_checked),
        property_list(children),
        symbol,
    ))
}

/// What a running program tells IBus about itself and its engine.
pub(super) fn component() -> Object {
    let (licence, version) = ("MIT OR Apache-2.0", env!("CARGO_PKG_VERSION"));
    let (language, author, layout, rank) = ("other", "", "default", 0_u32);
    let (hotkeys, setup, homepage, command, text_domain) = ("", "", "", "", "");
    let engine = Object::from((
        "IBusEngineDesc",
        extras(),
        ENGINE,
        ENGINE,
        DESCRIPTION,
        language,
        licence,
        author,
        ICON,
        layout,
        rank,
        hotkeys,
        SYMBOL,
        setup,
    ));
    let watched_paths = Vec::<Object>::new();
    Object::from((
        "IBusComponent",
        extras(),
        COMPONENT,
        DESCRIPTION,
        version,
        licence,
        author,
        homepage,
        command,
        text_domain,
        watched_paths,
        vec![engine],
    ))
}
