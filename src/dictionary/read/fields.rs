//! What the name of a column or a JSON field says about its content.

/// Each list puts the surer names first, since a file may hold several of them.
const WORD_NAMES: &str = "word words wordform spelling token term form lemma headword ngram unigram entry \
    text w слово словоформа слова лемма wort mot palabra λέξη";
const WEIGHT_NAMES: &str = "weight count frequency freq occurrences probability prob score \
    cnt ipm f вес частота частотность количество вага häufigkeit anzahl fréquence frecuencia συχνότητα";
/// Parts of longer names, as in `FREQcount` and `word_frequency`.
const WEIGHT_PARTS: &[&str] = &["count", "freq", "weight", "частот"];
const RANK_NAMES: &str = "rank position place ранг место rang";
const ID_NAMES: &str = "id index no nr row line length len year номер";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Word,
    Weight,
    /// 1 for the commonest word.
    Rank,
    /// A number that says nothing of how common a word is.
    Id,
}

/// What a field of this name holds, and how sure that is: 0 is surest.
pub(super) fn role(name: &str) -> Option<(Role, usize)> {
    let name: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let exact = |role, names: &str| Some((role, names.split(' ').position(|known| known == name)?));
    let part = |role, parts: &[&str]| {
        parts
            .iter()
            .any(|part| name.contains(part) && !name.contains("country"))
            .then_some((role, 99))
    };
    exact(Role::Word, WORD_NAMES)
        .or_else(|| exact(Role::Weight, WEIGHT_NAMES))
        .or_else(|| exact(Role::Rank, RANK_NAMES))
        .or_else(|| exact(Role::Id, ID_NAMES))
        .or_else(|| part(Role::Rank, &["rank"]))
        .or_else(|| part(Role::Weight, WEIGHT_PARTS))
}

/// The position of the name that most surely has this role.
pub(super) fn find(wanted: Role, names: &[impl AsRef<str>]) -> Option<usize> {
    let sureness = |(at, name): (usize, &str)| {
        role(name).filter(|(role, _)| *role == wanted).map(|(_, sureness)| (sureness, at))
    };
    names.iter().map(AsRef::as_ref).enumerate().filter_map(sureness).min().map(|(_, at)| at)
}
