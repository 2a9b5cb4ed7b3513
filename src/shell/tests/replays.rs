use super::*;
use crate::json::Stored;
use crate::run::{Player, Practice};
use crate::sim::ticks;

fn watching(run: &Run) -> Visit {
    let mut visit = Visit::new();
    visit.cabinet.watch(Playback::start(Arc::new(run.replay()), CATALOGUE).unwrap());
    visit
}

#[test]
fn the_end_screen_and_the_score_table_open_the_viewer() {
    let mut visit = Visit::scoring();
    visit.tap("Escape ArrowUp ArrowUp Enter");
    visit.wait(1.1);
    visit.tap("Enter");
    visit.click("Watch replay");
    visit.assert_shows("replay", &["Take over", "Fire"]);
    visit.tap("Escape Escape");
    visit.click("Scores");
    for way_in in ["AAA", "Watch the last run"] {
        visit.click(way_in);
        assert_eq!(visit.screen(), "replay");
        visit.tap("PadEast");
    }
}

#[test]
fn the_viewer_pauses_steps_and_runs_from_a_quarter_to_sixteen_times_the_speed() {
    let mut visit = watching(&crate::suite::played(game("invaders"), 1, Player::Bot, 60.0));
    let mut ticks_in_a_second_after = |keys: &str| {
        visit.tap(keys);
        let before = visit.tick();
        visit.wait(1.0);
        visit.tick() - before
    };
    assert!(ticks_in_a_second_after("ArrowDown ArrowDown ArrowDown").abs_diff(60) <= 1);
    assert!(ticks_in_a_second_after(["ArrowUp"; 7].join(" ").as_str()).abs_diff(3840) <= 1);
    assert_eq!(ticks_in_a_second_after("Space"), 0);
    let before = visit.tick();
    visit.tap("Period Period Comma");
    visit.wait(0.5);
    assert_eq!(visit.tick(), before + 1);
}

#[test]
fn seeking_anywhere_gives_the_checksum_of_playing_there_and_a_take_over_goes_on_from_it() {
    for game in CATALOGUE {
        let mut visit = watching(&crate::suite::played(game, 2, Player::Bot, 60.0));
        visit.tap("Space");
        for x in [500.0, 100.0, 575.0, 64.0, 333.0] {
            visit.click_at(crate::sim::vec2(x, 301.0));
            visit.wait(1.0);
            let mut played = crate::suite::start(game, 2, Difficulty::Medium);
            Player::Bot.play(&mut played, visit.tick());
            assert_eq!(visit.state().checksum(), played.state.checksum());
            assert_eq!(visit.tick() == 0, x == 64.0);
        }
        let taken_at = visit.tick();
        visit.tap("KeyT");
        visit.wait(1.5);
        let replay = Arc::new(visit.cabinet.context.session.as_ref().unwrap().run.replay());
        assert!(replay.header.practice.contains(&Practice::TakenOver));
        assert!(replay.verify(CATALOGUE).unwrap().tick() > taken_at, "{}", game.info.id);
    }
}

#[test]
fn seeking_back_through_half_an_hour_gives_the_checksums_of_playing_it() {
    let mut run = crate::suite::endless_run();
    let play_to = |tick| {
        Player::Bot.play(&mut run, tick);
        (tick, run.state.checksum())
    };
    let played: Vec<_> = (0..ticks(1800.0)).step_by(9973).chain([ticks(1800.0)]).map(play_to).collect();
    let mut timeline = crate::shell::Timeline::new(Playback::start(run.replay().into(), CATALOGUE).unwrap());
    timeline.finish_indexing();
    for (tick, checksum) in played.into_iter().rev() {
        timeline.seek(tick);
        timeline.catch_up();
        assert_eq!((timeline.now.state.tick(), timeline.now.state.checksum()), (tick, checksum));
    }
}

#[test]
fn ten_minutes_of_invaders_take_under_200_kb_and_of_a_restless_mouse_under_2_mb() {
    let mut run = crate::suite::start(game("invaders"), 1, Difficulty::Easy);
    Player::Bot.play(&mut run, ticks(600.0));
    let keys = run.replay().to_json().len();
    assert!(
        run.state.tick() == ticks(600.0) && keys < 200_000,
        "{keys} bytes for {} ticks",
        run.state.tick()
    );

    let mut run = crate::suite::start(game("invaders"), 1, Difficulty::Easy);
    let mut random = crate::sim::Random::new(1);
    while !run.is_over() && run.state.tick() < ticks(600.0) {
        let input =
            run.state.bot().0[0].at(crate::sim::vec2(random.between(0.0, 640.0), random.between(0.0, 360.0)));
        run.step(input.into(), None);
    }
    let mouse = run.replay().to_json().len();
    println!("{keys} bytes by keys, {mouse} with a mouse that leaps on every tick");
    assert!(run.state.tick() == ticks(600.0) && mouse < 2_000_000, "{mouse} bytes");
}
