//! Reads the maps of the 2010 Planet Wars contest: one `P x y owner ships growth` to a line.

use super::components::{MAX_GROWTH, MAX_PLANETS};
use super::side::MAX_SIDES;
use coinop::sim::{Real, Whole};
use coinop::{Vec2, vec2};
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
    /// 0 is neutral, 1 is the player, and the rest are rivals.
    pub owner: Whole<0, MAX_OWNER>,
    pub ships: Whole<0, MAX_SHIPS>,
    pub growth: Whole<0, MAX_GROWTH>,
}

impl Site {
    pub fn at(&self) -> Vec2 {
        vec2(self.x.0, self.y.0)
    }
}

impl Map {
    pub fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let mut map = Self { planets: Vec::new() };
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
        if self.owners().len() > MAX_SIDES {
            return Err(format!("owner {} makes more than four sides", site.owner.0));
        }
        Ok(())
    }

    fn checked(self) -> Result<Self, String> {
        match self.owners()[..] {
            _ if self.planets.is_empty() => Err(format!("there are no planets: each is a line \"{FORM}\"")),
            [1] => Err("there is no rival: give a planet owner 2".into()),
            [1, ..] => Ok(self),
            _ => Err("the player has no planet: give one owner 1".into()),
        }
    }
}

/// A line that is mostly numbers is a mistyped planet, and skipping it would change the map unseen.
fn is_title(line: &str) -> bool {
    let figures = line.split([' ', '\t', ';', ',']).filter(|word| number(word).is_some());
    figures.take(4).count() < 4
}

fn read_site<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Site, String> {
    let mut next = |name| words.next().ok_or_else(|| format!("{name} is missing from \"{FORM}\""));
    let site = Site {
        x: coordinate("x", next("x")?)?,
        y: coordinate("y", next("y")?)?,
        owner: whole("owner", next("owner")?)?,
        ships: whole("ships", next("ships")?)?,
        growth: whole("growth", next("growth")?)?,
    };
    match words.next() {
        Some(extra) => Err(format!("{} comes after the end of \"{FORM}\"", quoted(extra))),
        None => Ok(site),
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
