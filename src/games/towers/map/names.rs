//! What people call things in their maps. Only whole words count, so a doorway is not a way.

use super::ground::Ground;

const MOST_WORDS: usize = 8;

const ROUTE: &str = "path pathing pathway route waypoint wp lane camino caminho chemin pfad percorso ruta";
const ROAD: &str = "road roadway way track trail street walkway walkable weg";
/// With one of these, a name is about something beside the route.
const BESIDE: &str = "block blocker blocking collision collider obstacle wall fence edge border outline side \
    deco decor decoration detail shadow sign door camera build buildable no non not off";
const WALL: &str = "wall obstacle collision collider blocker solid";
const STOP: &str = "point pt p w node stop step checkpoint cp corner turn marker nav navpoint \
    turningpoint turnpoint cornerpoint movepoint walkpoint";
const PROP: &str = "tower turret slot spot pad plot site place placement base tree rock bush coin chest item \
    light torch house npc player";
const SPAWN: &str = "spawn spawner spawnpoint start starting startpoint begin entry entrance";
const EXIT: &str = "exit end ending endpoint goal finish destination despawn";
/// These are exits only in a map that has no plainer one.
const HOME: &str = "base castle home target core keep";
/// These mark where somebody other than a mob starts.
const NOT_A_MOB: &str = "player hero tower button camera";

/// How plainly a name says that it is the route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    #[default]
    None,
    /// Roads are often only scenery.
    Road,
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Spawn,
    Exit,
    Home,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Meaning {
    pub claim: Claim,
    pub end: Option<End>,
    pub ground: Option<Ground>,
    /// Like "node", which says nothing until it has a number.
    pub stop: bool,
    /// Like "tower", which is no part of a route even with a number.
    pub prop: bool,
    pub wall: bool,
    pub bridge: bool,
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let words = words(name);
        if words.is_empty() {
            return Self::default();
        }
        let has = |list| words.iter().any(|word| listed(word, list));
        let joined: String = words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_numeric()).collect();
        let ground = match joined.as_str() {
            "highground" | "high" | "plateau" => Some(Ground::High),
            "nobuild" | "unbuildable" | "blocked" => Some(Ground::Blocked),
            _ => None,
        };
        let run_together =
            |list: &[&str]| list.iter().any(|word| joined.trim_end_matches('s').ends_with(word));
        let claim = if has(BESIDE) {
            Claim::None
        } else if has(ROUTE) || run_together(&["path", "route", "waypoint", "pathpoint", "pathnode"]) {
            Claim::Route
        } else if has(ROAD) {
            Claim::Road
        } else {
            Claim::None
        };
        let spawn = has(SPAWN) || run_together(&["enemyspawn", "mobspawn", "enemystart"]);
        let end = match (spawn, has(EXIT)) {
            (true, false) if !has(NOT_A_MOB) => Some(End::Spawn),
            (false, true) => Some(End::Exit),
            (false, false) if has(HOME) && !has("tower turret") => Some(End::Home),
            _ => None,
        };
        let prop = claim == Claim::None && (has(PROP) || has(BESIDE));
        Self { claim, end, ground, stop: has(STOP), prop, wall: has(WALL), bridge: has("bridge") }
    }

    /// What two names for one thing say between them. This one has the first word.
    pub fn or(self, other: Self) -> Self {
        Self {
            claim: self.claim.max(other.claim),
            end: self.end.or(other.end),
            ground: self.ground.or(other.ground),
            stop: self.stop || other.stop,
            prop: self.prop || other.prop,
            wall: self.wall || other.wall,
            bridge: self.bridge || other.bridge,
        }
    }
}

fn listed(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split(' ').any(|entry| entry == word || entry == singular)
}

/// In lower case: `EnemyPath_02` is enemy, path and 02.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut before) = (Vec::<String>::new(), ' ');
    for letter in name.chars().take(64) {
        let continues = before.is_alphanumeric()
            && before.is_numeric() == letter.is_numeric()
            && !(before.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if continues => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        before = letter;
    }
    words.drain(..words.len().saturating_sub(MOST_WORDS));
    words
}

/// `wp_03` is "wp" and 3.
pub fn numbered(name: &str) -> Option<(String, u32)> {
    let mut words = words(name);
    let number = words.pop()?.parse().ok()?;
    Some((words.concat(), number))
}

/// The first number in a lane's name.
pub fn number_in(name: &str) -> Option<u32> {
    words(name).iter().find_map(|word| word.parse().ok())
}

/// What pairs a spawn with an exit: "2" for `Spawn_02`, and "north" for `north exit`.
pub fn suffix(name: &str) -> String {
    let common = [SPAWN, EXIT, HOME, "point enemy mob creep zone area"];
    let words = words(name).into_iter().filter(|word| !common.iter().any(|list| listed(word, list)));
    words.map(|word| word.parse::<u32>().map_or(word, |number| number.to_string())).collect()
}
