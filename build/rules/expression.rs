//! The regular expressions of the numbering rules. Anything that is not about digits is an error.

use std::ops::Range;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind, Look};

#[derive(Clone)]
pub enum Expression {
    /// One of the digits whose bits are set.
    Digit(u16),
    Sequence(Vec<Expression>),
    /// In the order of preference.
    Choice(Vec<Expression>),
    /// A capturing group and its number.
    Group(u32, Box<Expression>),
    End,
}

/// One way for an expression to match.
#[derive(Clone, Default)]
pub struct Path {
    /// The digits allowed at each place, a bit for each.
    pub digits: Vec<u16>,
    pub to_end: bool,
    /// Each group that took part, and its places.
    pub groups: Vec<(u32, Range<usize>)>,
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        let hir = ParserBuilder::new().unicode(false).build().parse(text);
        Self::of(&hir.map_err(|error| error.to_string())?)
    }

    fn of(hir: &Hir) -> Result<Self, String> {
        let all = |parts: &[Hir]| parts.iter().map(Self::of).collect::<Result<_, _>>();
        let unknown = || format!("{hir} is not understood");
        let bit = |byte: u8| char::from(byte).to_digit(10).map(|d| 1 << d).ok_or_else(unknown);
        Ok(match hir.kind() {
            HirKind::Empty => Self::Sequence(Vec::new()),
            HirKind::Literal(literal) => {
                let digits = literal.0.iter().map(|&byte| bit(byte).map(Self::Digit));
                Self::Sequence(digits.collect::<Result<_, _>>()?)
            }
            HirKind::Class(class) => {
                let class = match class {
                    Class::Bytes(class) => class.clone(),
                    Class::Unicode(class) => class.to_byte_class().ok_or_else(unknown)?,
                };
                let bytes = class.iter().flat_map(|range| range.start()..=range.end());
                Self::Digit(bytes.map(bit).sum::<Result<_, _>>()?)
            }
            HirKind::Look(Look::End) => Self::End,
            HirKind::Look(_) => return Err(unknown()),
            HirKind::Repetition(repetition) => {
                let most = repetition.max.filter(|_| repetition.greedy).ok_or_else(unknown)?;
                let (part, nothing) = (Self::of(&repetition.sub)?, Self::Sequence(Vec::new()));
                let optional = (repetition.min..most).fold(nothing.clone(), |rest, _| {
                    Self::Choice(vec![Self::Sequence(vec![part.clone(), rest]), nothing.clone()])
                });
                let mut parts = vec![part; repetition.min as usize];
                parts.push(optional);
                Self::Sequence(parts)
            }
            HirKind::Capture(group) => Self::Group(group.index, Self::of(&group.sub)?.into()),
            HirKind::Concat(parts) => Self::Sequence(all(parts)?),
            HirKind::Alternation(choices) => Self::Choice(all(choices)?),
        })
    }

    /// Every way to match after `before`, in the order in which a backtracking matcher tries them.
    pub fn paths(&self, mut before: Path) -> Vec<Path> {
        match self {
            Self::Digit(_) if before.to_end => Vec::new(),
            Self::Digit(digits) => {
                before.digits.push(*digits);
                vec![before]
            }
            Self::End => vec![Path { to_end: true, ..before }],
            Self::Sequence(parts) => parts.iter().fold(vec![before], |paths, part| {
                paths.into_iter().flat_map(|path| part.paths(path)).collect()
            }),
            Self::Choice(choices) => {
                choices.iter().flat_map(|choice| choice.paths(before.clone())).collect()
            }
            Self::Group(number, inside) => {
                let start = before.digits.len();
                let mut paths = inside.paths(before);
                for path in &mut paths {
                    path.groups.push((*number, start..path.digits.len()));
                }
                paths
            }
        }
    }
}
