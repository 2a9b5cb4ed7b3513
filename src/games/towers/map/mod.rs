//! Maps: read from a Tiled file, or made from the seed.
//!
//! Either of Tiled's formats becomes one [`document::Document`], which [`scene`] flattens. Then [`choose`]
//! finds the lanes in it, [`fit`] moves them onto our grid, and [`areas`] adds the ground round them.

mod areas;
mod cells;
mod choose;
mod document;
mod ends;
mod fit;
mod ground;
mod legs;
mod lines;
mod lineup;
mod mouths;
mod names;
mod painted;
mod paving;
mod properties;
mod rails;
mod road;
mod rounds;
mod scene;
mod spread;
mod stops;
mod their_grid;
mod tmj;
mod tmx;
mod unnamed;
mod xml_limits;

pub use ground::{Ground, Tiles};
pub use lineup::{Group, Lineup};

use super::grid::{COLUMNS, ROWS, TILE, Tile};
use super::route::Route;
use coinop::Random;
use coinop::sim::List;
use document::{NOT_A_MAP, first_line};
use lineup::MOST_LANES;
use scene::Scene;
use serde::{Deserialize, Serialize};

/// What a map lacks is left out when it is stored, since a score table is known by its map's digest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map {
    /// The first lane.
    pub route: Route,
    pub season: Season,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_routes: Option<List<Route, 1, { MOST_LANES - 1 }>>,
    #[serde(default, skip_serializing_if = "Tiles::is_empty")]
    pub high: Tiles,
    /// The road crosses these by a bridge.
    #[serde(default, skip_serializing_if = "Tiles::is_empty")]
    pub blocked: Tiles,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<List<Lineup, 1, 99>>,
}

/// How the scenery looks. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Season {
    Summer,
    Autumn,
    Winter,
    Ash,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Summer, Self::Autumn, Self::Winter, Self::Ash];

    fn named(name: Option<&str>, warnings: &mut Vec<String>) -> Self {
        match name.map(|name| name.trim().to_lowercase()).as_deref() {
            None | Some("summer") => Self::Summer,
            Some("autumn") => Self::Autumn,
            Some("winter") => Self::Winter,
            Some("ash") => Self::Ash,
            Some(_) => {
                warnings.push("the map's season is not summer, autumn, winter or ash, and is ignored".into());
                Self::Summer
            }
        }
    }
}

impl Map {
    fn plain(route: Route, season: Season) -> Self {
        let none = Tiles::default();
        Self { route, season, other_routes: None, high: none, blocked: none, rounds: None }
    }

    fn others(&self) -> &[Route] {
        self.other_routes.as_deref().unwrap_or_default()
    }

    pub fn lanes(&self) -> impl Iterator<Item = &Route> + Clone {
        std::iter::once(&self.route).chain(self.others())
    }

    /// The lane at `place`, from 0, or the first if there is none.
    #[inline]
    pub fn lane(&self, place: u8) -> &Route {
        self.others().get(usize::from(place).wrapping_sub(1)).unwrap_or(&self.route)
    }

    /// How far a tile's centre is from the middle of the nearest lane.
    pub fn clearance(&self, tile: Tile) -> f32 {
        self.lanes().map(|lane| lane.clearance(tile)).fold(f32::MAX, f32::min)
    }

    pub fn ground(&self, tile: Tile) -> Ground {
        if self.lanes().any(|lane| lane.covers(tile)) {
            Ground::Road
        } else if self.blocked.contains(tile) {
            Ground::Blocked
        } else if self.high.contains(tile) {
            Ground::High
        } else {
            Ground::Open
        }
    }

    pub fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let document = match text.trim_start().chars().next() {
            Some('<') => tmx::parse(text)?,
            Some('{') => tmj::parse(text)?,
            Some(_) => return Err(format!("line {}: {NOT_A_MAP}", first_line(text))),
            None => return Err("the file is empty".into()),
        };
        let grid = their_grid::TheirGrid::of(&document)?;
        let scene = Scene::of(&document, grid, text)?;
        let (mut lanes, fit) = fit::to_ours(grid, choose::lanes(&scene, warnings)?, warnings)?;
        let season = document.properties.iter().find(|property| property.name.eq_ignore_ascii_case("season"));
        let map = Self {
            rounds: rounds::read(&document.properties, lanes.len(), warnings)?,
            route: lanes.remove(0),
            season: Season::named(season.map(|season| season.value.as_str()), warnings),
            other_routes: lanes.try_into().ok(),
            high: areas::tiles(&scene, Ground::High, &fit)?,
            blocked: areas::tiles(&scene, Ground::Blocked, &fit)?,
        };
        if Tile::all().all(|tile| matches!(map.ground(tile), Ground::Road | Ground::Blocked)) {
            return Err(
                "the map has no tile left to build on: leave some clear of lanes and \"no build\"".into()
            );
        }
        Ok(map)
    }

    /// A road from the left edge to the right, about as long as the built-in ones.
    pub fn generate(random: &mut Random) -> Self {
        let season = random.pick(&[Season::Summer, Season::Autumn, Season::Winter]);
        loop {
            if let Ok(route) = Route::try_from(wander(random))
                && (43.0..52.0).contains(&(route.path().length() / TILE))
            {
                return Self::plain(route, season);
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
