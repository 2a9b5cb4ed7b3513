//! The built-in games, compiled as somebody else's crate would be: they can see only the public API.
//! That they compile is the test. Running them here too would add minutes of code generation to a clean build.

#[path = "../../src/games/mod.rs"]
mod games;

const _: () = assert!(games::CATALOGUE.len() == coinop::CATALOGUE.len());

fn main() {}
