//! Maps: read from a Tiled file, or made from the seed.
//!
//! Either of Tiled's formats becomes one [`document::Document`]. Then [`choose`] finds the route among
//! its objects, and [`fit`] moves that onto our grid.

mod choose;
mod document;
mod fit;
mod tmj;
mod tmx;

use super::grid::{COLUMNS, ROWS, TILE, Tile};
use super::route::{self, Route};
use coinop::Random;
use document::{NOT_A_MAP, first_line};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map {
    pub route: Route,
    pub season: Season,
}

/// How the scenery looks. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Season {
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 3] = [Self::Summer, Self::Autumn, Self::Winter];

    fn named(name: Option<&str>, warnings: &mut Vec<String>) -> Self {
        match name.map(|name| name.trim().to_lowercase()).as_deref() {
            None | Some("summer") => Self::Summer,
            Some("autumn") => Self::Autumn,
            Some("winter") => Self::Winter,
            Some(_) => {
                warnings.push("the map's season is not summer, autumn or winter, and is ignored".into());
                Self::Summer
            }
        }
    }
}

impl Map {
    pub fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let document = match text.trim_start().chars().next() {
            Some('<') => tmx::parse(text)?,
            Some('{') => tmj::parse(text)?,
            Some(_) => return Err(format!("line {}: {NOT_A_MAP}", first_line(text))),
            None => return Err("the file is empty".into()),
        };
        let grid = fit::TheirGrid::of(&document)?;
        let points = choose::route(&document.layers, warnings)?;
        route::check_count(points.len())?;
        let route = Route::try_from(fit::to_ours(&grid, points)?)?;
        Ok(Self { route, season: Season::named(document.season.as_deref(), warnings) })
    }

    /// A road from the left edge to the right, about as long as the built-in ones.
    pub fn generate(random: &mut Random) -> Self {
        let season = random.pick(&Season::ALL);
        loop {
            if let Ok(route) = Route::try_from(wander(random))
                && (43.0..52.0).contains(&(route.path().length() / TILE))
            {
                return Self { route, season };
            }
        }
    }
}

/// Swings between the top and bottom halves of the field, and cuts some of its corners.
fn wander(random: &mut Random) -> Vec<Tile> {
    let row_in = |top: bool, random: &mut Random| {
        let from_edge = 1 + random.below(5) as i32;
        if top { from_edge } else { ROWS as i32 - 1 - from_edge }
    };
    let mut top = random.chance(0.5);
    let mut column = 2 + random.below(3) as i32;
    let mut row = row_in(top, random);
    let mut points = vec![Tile::new(0, row)];
    while column < COLUMNS as i32 - 2 {
        top = !top;
        let next_row = row_in(top, random);
        let cut = i32::from(random.chance(0.35));
        let down = (next_row - row).signum();
        points.extend([
            Tile::new(column - cut, row),
            Tile::new(column, row + down * cut),
            Tile::new(column, next_row - down * cut),
            Tile::new(column + cut, next_row),
        ]);
        column += 3 + random.below(3) as i32;
        row = next_row;
    }
    points.push(Tile::new(COLUMNS as i32 - 1, row));
    points
}
