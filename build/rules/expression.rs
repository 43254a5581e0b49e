//! The regular expressions of the numbering rules. Anything that is not about digits is an error.

use std::ops::Range;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind, Look, Repetition};

/// One way for an expression to match.
#[derive(Clone, Default)]
pub struct Path {
    /// The digits allowed at each place, a bit for each.
    pub digits: Vec<u16>,
    pub to_end: bool,
    /// Each group that took part, and its places.
    pub groups: Vec<(u32, Range<usize>)>,
}

pub fn parse(text: &str) -> Result<Hir, String> {
    ParserBuilder::new().unicode(false).build().parse(text).map_err(|error| error.to_string())
}

/// The digits that a literal or a class allows at each of its places, a bit for each.
pub fn digit_sets(hir: &Hir) -> Result<Vec<u16>, String> {
    let unknown = || format!("{hir} is not understood");
    let bit = |byte: u8| char::from(byte).to_digit(10).map(|d| 1 << d).ok_or_else(unknown);
    let class = match hir.kind() {
        HirKind::Empty => return Ok(Vec::new()),
        HirKind::Literal(literal) => return literal.0.iter().copied().map(bit).collect(),
        HirKind::Class(Class::Bytes(class)) => class.clone(),
        HirKind::Class(Class::Unicode(class)) => class.to_byte_class().ok_or_else(unknown)?,
        _ => return Err(unknown()),
    };
    let bytes = class.iter().flat_map(|range| range.start()..=range.end());
    Ok(vec![bytes.map(bit).sum::<Result<_, _>>()?])
}

/// Every way to match after `before`, in the order in which a backtracking matcher tries them.
pub fn paths(hir: &Hir, mut before: Path) -> Result<Vec<Path>, String> {
    let mut found = Vec::new();
    match hir.kind() {
        HirKind::Look(Look::End) => found.push(Path { to_end: true, ..before }),
        HirKind::Concat(parts) => return parts.iter().try_fold(vec![before], paths_after),
        HirKind::Alternation(choices) => {
            for choice in choices {
                found.extend(paths(choice, before.clone())?);
            }
        }
        HirKind::Repetition(Repetition { min, max: Some(max), greedy: true, sub }) => {
            for count in (*min..=*max).rev() {
                found.extend(
                    (0..count).map(|_| &**sub).try_fold(vec![before.clone()], paths_after)?,
                );
            }
        }
        HirKind::Capture(group) => {
            let start = before.digits.len();
            found = paths(&group.sub, before)?;
            for path in &mut found {
                path.groups.push((group.index, start..path.digits.len()));
            }
        }
        _ => {
            let digits = digit_sets(hir)?;
            before.digits.extend(&digits);
            found.extend((!before.to_end || digits.is_empty()).then_some(before));
        }
    }
    Ok(found)
}

fn paths_after(before: Vec<Path>, hir: &Hir) -> Result<Vec<Path>, String> {
    let mut found = Vec::new();
    for path in before {
        found.extend(paths(hir, path)?);
    }
    Ok(found)
}
