//! Compiles the numbering rules into an automaton and the static tables that point into it.

mod automaton;
mod expression;
mod literals;
#[path = "../../src/numbers/rules/row.rs"]
mod row;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use automaton::{Compiler, Id, Keep, Label, NOTHING};
use row::TYPE_NAMES;

const RULES: &str = "assets/patterns/rules.txt";
/// No national number is longer.
const ANY_DIGITS: &str = r"\d{0,17}";

/// One region's lines, as far as they are read.
#[derive(Default)]
struct Region<'a> {
    code: &'a str,
    calling_code: &'a str,
    name: &'a str,
    /// Its place among the regions of its calling code.
    place: u8,
    /// The numbers that are its own under a shared code, be they valid or not.
    claimed: Option<Id>,
    general: Id,
    /// By their places in `TYPE_NAMES`.
    types: [Id; TYPE_NAMES.len()],
    short: Id,
    emergency: Id,
    exit: String,
    trunk: String,
    national: String,
    international: String,
}

pub fn build(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={RULES}");
    let text = fs::read_to_string(RULES)?;
    let (mut compiler, mut regions) = (Compiler::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        read_line(line, &mut regions, &mut compiler)
            .map_err(|cause| format!("{RULES}: line {number}: {cause}"))?;
    }
    fs::write(out.join("rules.rs"), tables(&regions, &mut compiler)?)?;
    fs::write(out.join("rules.states"), compiler.table)?;
    Ok(())
}

fn read_line<'a>(
    line: &'a str,
    regions: &mut Vec<Region<'a>>,
    compiler: &mut Compiler,
) -> Result<(), String> {
    let fields: Vec<&str> = line.split('\t').collect();
    if let ["region", code, calling_code, name] = fields[..] {
        let place = regions.iter().filter(|other| other.calling_code == calling_code).count() as u8;
        regions.push(Region { code, calling_code, name, place, ..Region::default() });
        return Ok(());
    }
    let region = regions.last_mut().ok_or("it stands before the first region")?;
    let unlabelled = Label::default();
    match fields[..] {
        ["leading", start] => {
            let numbers = format!("(?:{start}){ANY_DIGITS}");
            region.claimed = Some(compiler.compile(&numbers, unlabelled)?);
        }
        ["exit", prefix] => region.exit = literals::prefixes(prefix, None)?,
        ["trunk", prefix] => region.trunk = literals::prefixes(prefix, None)?,
        ["trunk", prefix, to] => region.trunk = literals::prefixes(prefix, Some(to))?,
        [name @ ("national" | "international"), leading, groups, template] => {
            let leading = compiler.compile(leading, unlabelled)?;
            let literal = literals::grouping(compiler.export(leading)?, groups, template)?;
            *(if name == "national" { &mut region.national } else { &mut region.international }) +=
                &literal;
        }
        [name, lengths, expression] => {
            let numbers = compiler.compile(expression, unlabelled)?;
            let lengths = format!(r"\d{{{}}}", lengths.replace(',', r"}|\d{"));
            let lengths = compiler.compile(&lengths, unlabelled)?;
            *match name {
                "general" => &mut region.general,
                "short" => &mut region.short,
                "emergency" => &mut region.emergency,
                _ => &mut region.types[type_place(name)?],
            } = compiler.combine(Keep::Both, numbers, lengths);
        }
        _ => return Err("the line is not understood".into()),
    }
    Ok(())
}

fn type_place(name: &str) -> Result<usize, String> {
    TYPE_NAMES.iter().position(|known| *known == name).ok_or(format!("{name} is not a type"))
}

/// The region's valid numbers, each labelled with the first type that it has.
fn typed_numbers(region: &Region<'_>, compiler: &mut Compiler) -> Result<Id, String> {
    let mut types = region.types;
    let (fixed, mobile) = (types[type_place("fixed")?], types[type_place("mobile")?]);
    types[type_place("fixed_or_mobile")?] = compiler.combine(Keep::Both, fixed, mobile);
    let mut typed = NOTHING;
    for (kind, numbers) in (0..).zip(types).filter(|(_, numbers)| *numbers != NOTHING) {
        let labels = compiler.compile(ANY_DIGITS, (region.place, kind))?;
        let labelled = compiler.combine(Keep::Both, labels, numbers);
        typed = compiler.combine(Keep::Either, typed, labelled);
    }
    Ok(compiler.combine(Keep::Both, typed, region.general))
}

/// The valid numbers of one calling code. Each belongs to the first region that claims it.
fn valid_numbers(regions: &[Region<'_>], compiler: &mut Compiler) -> Result<Id, String> {
    let (mut valid, mut taken) = (NOTHING, NOTHING);
    for region in regions {
        let typed = typed_numbers(region, compiler)?;
        let claimed = region.claimed.unwrap_or(typed);
        let own = compiler.combine(Keep::Both, typed, claimed);
        let own = compiler.combine(Keep::FirstOnly, own, taken);
        valid = compiler.combine(Keep::Either, valid, own);
        taken = compiler.combine(Keep::Either, taken, claimed);
    }
    Ok(valid)
}

/// The source of the statics that `src/numbers/rules/plan.rs` includes.
fn tables(regions: &[Region<'_>], compiler: &mut Compiler) -> Result<String, Box<dyn Error>> {
    let (mut plans, mut count, mut emergency) = (String::new(), 0u8, NOTHING);
    let (mut places, mut world) = ([u8::MAX; 1000], NOTHING);
    for sharing in regions.chunk_by(|a, b| a.calling_code == b.calling_code) {
        let Region { calling_code, national, international, .. } = &sharing[0];
        let valid = valid_numbers(sharing, compiler)?;
        let with_code = compiler.before(&expression::parse(calling_code)?, valid)?;
        world = compiler.combine(Keep::Either, world, with_code);
        write!(plans, "Plan{{code:{calling_code:?},valid:State({}),", compiler.export(valid)?)?;
        write!(plans, "national:&[{national}],international:&[{international}],territories:&[")?;
        for region @ Region { code, name, exit, trunk, .. } in sharing {
            let short = compiler.export(region.short)?;
            write!(plans, "Territory{{code:{code:?},name:{name:?},plan:{count},")?;
            write!(plans, "short_codes:State({short}),exit:&[{exit}],trunk:&[{trunk}]}},")?;
            emergency = compiler.combine(Keep::Either, emergency, region.emergency);
        }
        plans += "]},\n";
        places[calling_code.parse::<usize>()?] = count;
        count += 1;
    }
    let (world, emergency) = (compiler.export(world)?, compiler.export(emergency)?);
    Ok(format!(
        "static PLANS: [Plan; {count}] = [\n{plans}];\n\
         static PLAN_PLACES: [u8; 1000] = {places:?};\n\
         pub(crate) const WORLD: State = State({world});\n\
         const EMERGENCY: State = State({emergency});\n"
    ))
}
