//! Reads the maps of the 2010 Planet Wars contest: one `P x y owner ships growth` to a line.
//! Words after the growth, which no such map has, make a planet special.

use super::board;
use super::components::{MAX_GROWTH, MAX_PLANETS};
use super::side::MAX_SIDES;
use coinop::sim::{Real, Whole};
use coinop::{Vec2, vec2};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

const FORM: &str = "P x y owner ships growth";
const MAX_COORDINATE: i32 = 1_000_000;
const MAX_OWNER: u32 = 1000;
const MAX_SHIPS: u32 = 1_000_000;

type Coordinate = Real<{ -MAX_COORDINATE }, MAX_COORDINATE>;

/// A map that is fit to play.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub planets: Vec<Site>,
}

/// One planet, as the file gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    x: Coordinate,
    y: Coordinate,
    /// 0 is neutral, 1 is the first player, and the rest are the other players and then the rivals.
    pub owner: Whole<0, MAX_OWNER>,
    pub ships: Whole<0, MAX_SHIPS>,
    pub growth: Whole<0, MAX_GROWTH>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sort: Option<Sort>,
    /// What it shares with the other end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wormhole: Option<Whole<0, 1000>>,
    /// The point that it goes round, and the seconds of a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub orbit: Option<([Coordinate; 2], Real<-3600, 3600>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Fortress,
    Gun,
    Foundry,
    Scouts,
    Bombers,
}

impl Sort {
    /// The name of its kind.
    pub fn kind(self) -> &'static str {
        ["fortress", "gun", "foundry", "scout_planet", "bomber_planet"][self as usize]
    }
}

impl Site {
    pub fn at(&self) -> Vec2 {
        vec2(self.x.0, self.y.0)
    }
}

impl Map {
    pub fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let mut map = Self { planets: Vec::new() };
        if let Some(format) = foreign_format(text) {
            return Err(format!(
                "this seems to be {format}, and Coinop reads Planet Wars maps: a line \"{FORM}\" for each planet"
            ));
        }
        let mut fleets = 0;
        let mut first_fleet = 0;
        for (number, line) in (1_usize..).zip(text.lines()) {
            let at_line = |cause| format!("line {number}: {cause}");
            let line = line.split_once('#').map_or(line, |(data, _)| data);
            let mut words = line.split_whitespace();
            match words.next() {
                None => {}
                Some("P" | "p") => read_site(words).and_then(|site| map.add(site)).map_err(at_line)?,
                Some("F" | "f") => {
                    first_fleet = if fleets == 0 { number } else { first_fleet };
                    fleets += 1;
                }
                // It closes a game state from the contest's engine.
                Some("go") if words.next().is_none() => {}
                Some(_) if map.planets.is_empty() && is_title(line) => {}
                Some(word) => return Err(at_line(format!("expected \"{FORM}\", not {}", quoted(word)))),
            }
        }
        if fleets > 0 {
            warnings.push(format!(
                "line {first_fleet}: fleets belong to a game in progress, so F lines are skipped ({fleets} in all)"
            ));
        }
        map.checked()
    }

    /// From what a replay or a save carries, which deserves no more trust than a file.
    pub fn from_data(data: &serde_json::Value) -> Result<Self, String> {
        let stored = Self::deserialize(data).map_err(|error| format!("map: {error}"))?;
        let mut map = Self { planets: Vec::new() };
        stored.planets.into_iter().try_for_each(|site| map.add(site))?;
        map.checked()
    }

    /// The owners other than neutral, in order, so the player is first.
    pub fn owners(&self) -> Vec<u32> {
        let mut owners: Vec<u32> = self.planets.iter().map(|site| site.owner.0).filter(|&n| n > 0).collect();
        owners.sort_unstable();
        owners.dedup();
        owners
    }

    fn add(&mut self, site: Site) -> Result<(), String> {
        if self.planets.len() == MAX_PLANETS {
            return Err(format!("the map is past the limit of {MAX_PLANETS} planets"));
        }
        if self.planets.iter().any(|other| other.at() == site.at()) {
            return Err(format!("two planets are in one place, at {} {}", site.x.0, site.y.0));
        }
        self.planets.push(site);
        let count = |has: fn(&Site) -> bool| self.planets.iter().filter(|site| has(site)).count();
        board::check_specials([
            count(|site| site.sort == Some(Sort::Gun)),
            count(|site| site.wormhole.is_some()),
            count(|site| site.orbit.is_some()),
        ])?;
        if self.owners().len() > MAX_SIDES {
            return Err(format!("owner {} makes more than four sides", site.owner.0));
        }
        Ok(())
    }

    fn checked(self) -> Result<Self, String> {
        board::pairs(self.planets.iter().map(|site| site.wormhole.map(|number| number.0)))?;
        match self.owners()[..] {
            _ if self.planets.is_empty() => Err(format!("there are no planets: each is a line \"{FORM}\"")),
            [1] => Err("there is no rival: give a planet owner 2".into()),
            [1, ..] => Ok(self),
            _ => Err("the player has no planet: give one owner 1".into()),
        }
    }
}

/// What a file is, if it is another game's map.
fn foreign_format(text: &str) -> Option<&'static str> {
    let lines = || text.lines().map(|line| line.split('#').next().unwrap_or("").split_whitespace());
    let has_ids = |mut words: std::str::SplitWhitespace| {
        matches!(words.next(), Some("P" | "p")) && words.take_while(|word| number(word).is_some()).count() > 5
    };
    if text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok() {
        Some("JSON")
    } else if lines().any(|mut words| words.next() == Some("M")) && lines().any(has_ids) {
        Some("another game's map, with an M header and an id for each planet")
    } else {
        None
    }
}

/// A line that is mostly numbers is a mistyped planet, and skipping it would change the map unseen.
fn is_title(line: &str) -> bool {
    let figures = line.split([' ', '\t', ';', ',']).filter(|word| number(word).is_some());
    figures.take(4).count() < 4
}

fn read_site<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Site, String> {
    let mut next = |name| words.next().ok_or_else(|| format!("{name} is missing from \"{FORM}\""));
    let mut site = Site {
        x: coordinate("x", next("x")?)?,
        y: coordinate("y", next("y")?)?,
        owner: whole("owner", next("owner")?)?,
        ships: whole("ships", next("ships")?)?,
        growth: whole("growth", next("growth")?)?,
        sort: None,
        wormhole: None,
        orbit: None,
    };
    while let Some(word) = words.next() {
        read_special(&mut site, word, &mut words)?;
    }
    Ok(site)
}

fn read_special<'a>(
    site: &mut Site,
    word: &str,
    words: &mut impl Iterator<Item = &'a str>,
) -> Result<(), String> {
    let lower = word.to_lowercase();
    let mut next = |name, form| words.next().ok_or_else(|| format!("{name} is missing from \"{form}\""));
    let is_repeated = if lower == "wormhole" {
        site.wormhole.replace(whole("a wormhole's number", next("the number", "wormhole number")?)?).is_some()
    } else if lower == "orbit" {
        let mut figure = |name| next(name, "orbit x y seconds").and_then(|word| coordinate(name, word));
        let (about, Real(seconds)) = ([figure("x")?, figure("y")?], figure("seconds")?);
        let seconds =
            Real::try_from(f64::from(seconds)).map_err(|cause| format!("an orbit's seconds: {cause}"))?;
        site.orbit.replace((about, seconds)).is_some()
    } else if let Ok(sort) = serde_json::from_value(lower.into()) {
        site.sort.replace(sort).is_some()
    } else {
        let specials = "fortress, gun, foundry, scouts, bombers, wormhole or orbit";
        return Err(format!("{} comes after the end of \"{FORM}\", and isn't {specials}", quoted(word)));
    };
    if is_repeated {
        Err(format!("{} clashes with an earlier word on its line", quoted(word)))
    } else {
        Ok(())
    }
}

/// Takes a decimal comma, and the minus sign of a word processor.
fn number(word: &str) -> Option<f64> {
    word.replace(',', ".").replace('−', "-").parse().ok().filter(|value: &f64| !value.is_nan())
}

fn coordinate(name: &str, word: &str) -> Result<Coordinate, String> {
    let value = number(word).ok_or_else(|| format!("{name} must be a number, not {}", quoted(word)))?;
    Coordinate::try_from(value)
        .map_err(|_| format!("{name} {} is past the limit of {MAX_COORDINATE} from zero", quoted(word)))
}

fn whole<const MAX: u32>(name: &str, word: &str) -> Result<Whole<0, MAX>, String> {
    // "1,000" is a thousand to some and one to others.
    let grouped = word.rsplit_once([',', '.']).is_some_and(|(_, digits)| digits.len() == 3);
    match number(word).filter(|value| !grouped && *value >= 0.0 && value.floor() == *value) {
        Some(value) => {
            Whole::try_from(value).map_err(|_| format!("{name} {} is past the limit of {MAX}", quoted(word)))
        }
        None => Err(format!("{name} must be a whole number in plain digits, not {}", quoted(word))),
    }
}

/// A word from the file, short enough for a message.
fn quoted(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    format!("\"{}{}\"", start.escape_debug(), if start.len() < word.len() { "…" } else { "" })
}
