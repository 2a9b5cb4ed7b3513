//! The built-in games, compiled as somebody else's crate would be: they can see only the public API.
//! Their rule tests are part of their folders, so those run here too.

#[path = "../src/games/mod.rs"]
mod games;

#[test]
fn the_games_work_outside_the_crate() {
    assert_eq!(games::CATALOGUE.len(), coinop::CATALOGUE.len());
    for game in games::CATALOGUE {
        coinop::testing::assert_rolls_back(game, 2, coinop::sim::ticks(2.0));
    }
}
