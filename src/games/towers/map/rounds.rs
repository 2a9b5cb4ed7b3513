//! Reads the rounds in a map's properties: `round 1`, `round 2` and so on.

use super::lineup::{Group, Lineup};
use super::names;
use super::properties::Property;
use coinop::sim::{List, Whole};

const MOST_ROUNDS: usize = 99;
const MOST_GROUPS: usize = 16;
const EXAMPLE: &str = "\"12 imp, 4 tank at 10 over 8 lane 2, toughness 2.5\"";

pub fn read(
    properties: &[Property],
    lanes: usize,
    warnings: &mut Vec<String>,
) -> Result<Option<List<Lineup, 1, MOST_ROUNDS>>, String> {
    let mut rounds: Vec<_> = properties.iter().filter_map(round).collect();
    rounds.sort_by_key(|&(number, _)| number);
    // Other games have rounds too.
    if !rounds.iter().any(|(_, text)| parts(text).any(starts_like_a_group)) {
        let ignored = |(number, _): &(u32, _)| {
            format!("the property for round {number} is not like {EXAMPLE}, so the map's rounds are ignored")
        };
        warnings.extend(rounds.first().map(ignored));
        return Ok(None);
    }
    let lineup = |(due, &(number, text)): (u32, &(u32, &str))| match number {
        0 => Err("round 0: rounds are counted from 1".into()),
        _ if number < due => Err(format!("round {number}: two properties have that number")),
        _ if number > due => Err(format!("round {due} is missing, though there is a round {number}")),
        _ if number as usize > MOST_ROUNDS => {
            Err(format!("round {number} is past the limit of {MOST_ROUNDS} rounds"))
        }
        _ => lineup(text, lanes).map_err(|cause| format!("round {number}: {cause}")),
    };
    (1..).zip(&rounds).map(lineup).collect::<Result<Vec<_>, String>>()?.try_into().map(Some)
}

fn round(property: &Property) -> Option<(u32, &str)> {
    let (prefix, number) = names::numbered(&property.name)?;
    (prefix == "round").then_some((number, &property.value))
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n', '\r']).map(str::trim).filter(|part| !part.is_empty())
}

fn starts_like_a_group(part: &str) -> bool {
    let mut words = part.split_whitespace();
    let count = words.next().is_some_and(|count| count.parse::<f64>().is_ok());
    count && words.next().is_some_and(|mob| mob.starts_with(char::is_alphabetic))
}

fn lineup(text: &str, lanes: usize) -> Result<Lineup, String> {
    let (mut toughness, mut groups) = (None, Vec::new());
    for part in parts(text) {
        // More words than any group has are enough to find a mistake in.
        let words: Vec<_> = part.split_whitespace().take(12).map(str::to_lowercase).collect();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["toughness", factor] => set(&mut toughness, "toughness", factor)?,
            ["toughness", ..] => return Err("toughness takes one number".into()),
            _ if groups.len() == MOST_GROUPS => {
                return Err(format!("it is past the limit of {MOST_GROUPS} groups"));
            }
            [count, mob, ref rest @ ..] if starts_like_a_group(part) => {
                groups.push(group(count, mob, rest, lanes)?)
            }
            _ => return Err(format!("\"{part:.30}\" is not a count and a monster, as in {EXAMPLE}")),
        }
    }
    Ok(Lineup { toughness, groups: groups.try_into().map_err(|_| "it has no monsters")? })
}

fn group(count: &str, mob: &str, rest: &[&str], lanes: usize) -> Result<Group, String> {
    let (mut at, mut over, mut lane) = (None, None, None::<Whole<0, { u32::MAX }>>);
    let mut words = rest.iter().copied().filter(|&word| word != "s");
    while let Some(key) = words.next() {
        let mut value = || words.next().ok_or(format!("\"{key}\" needs a number after it"));
        match key {
            "at" => set(&mut at, key, value()?.trim_end_matches('s'))?,
            "over" => set(&mut over, key, value()?.trim_end_matches('s'))?,
            "lane" => set(&mut lane, key, value()?)?,
            _ => return Err(format!("\"{key:.20}\" is not at, over or lane: is a comma missing?")),
        }
    }
    if let Some(Whole(lane)) = lane.filter(|lane| !(1..=lanes).contains(&(lane.0 as usize))) {
        return Err(format!("there is no lane {lane}, as the map has {lanes}"));
    }
    Ok(Group {
        count: number("count", count)?,
        mob: mob.to_owned().try_into().map_err(|cause| format!("the name \"{mob:.20}\": {cause}"))?,
        at: at.unwrap_or_default(),
        over,
        lane: lane.map(|lane| Whole(lane.0)),
    })
}

fn set<T: TryFrom<f64, Error = String>>(slot: &mut Option<T>, key: &str, word: &str) -> Result<(), String> {
    slot.replace(number(key, word)?).map_or(Ok(()), |_| Err(format!("\"{key}\" is given twice")))
}

fn number<T: TryFrom<f64, Error = String>>(key: &str, word: &str) -> Result<T, String> {
    let number = word.parse::<f64>().map_err(|_| format!("\"{word:.20}\" is not a number"));
    number.and_then(T::try_from).map_err(|cause| format!("{key}: {cause}"))
}
