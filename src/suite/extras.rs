//! What a game may ask for besides stages: their maps, Endless, a debrief, a round to retry, and fast-forward.

use super::work::bundle_of;
use super::*;
use crate::draw::Effects;
use crate::game::Outcome;
use crate::json::Stored;
use crate::records::{Progress, Records, RunFile, Source, Storage, Table, Verdict, import};
use crate::run::{Practice, Save};
use crate::sim::{Rect, TICK_SECONDS};

fn header(game: &Cartridge, pick: Pick) -> Header {
    Header::of(game, pick, 1, Difficulty::Easy).unwrap()
}

fn bot_for(seconds: f32, game: &Cartridge, pick: Pick) -> Run {
    let mut run = start_pick(game, pick, 1, Difficulty::Easy);
    Player::Bot.play(&mut run, ticks(seconds));
    run
}

/// Classic, and the first stage if there is one.
fn openers(game: &Cartridge) -> impl Iterator<Item = Pick> {
    [Pick::Classic].into_iter().chain(game.info.campaign.map(|_| Pick::Stage(1)))
}

#[test]
fn a_stage_and_its_daily_carry_its_map_which_its_rules_cover() {
    for game in games().filter(|game| game.info.has_stage_maps()) {
        let campaign = game.info.campaign.unwrap();
        assert_eq!(campaign.maps.len(), campaign.stages.len());
        for (stage, (name, text)) in (1..).zip(campaign.maps) {
            let (shipped, mut warnings) = (header(game, Pick::Stage(stage)), Vec::new());
            assert_eq!(shipped.setup.map, Some((game.read_map)(text, &mut warnings).unwrap()));
            assert!(
                name.starts_with(&format!("stage-{stage}.")) && warnings.is_empty(),
                "{name}: {warnings:?}"
            );
            assert_eq!(Table::of(&shipped).map, None);
        }
        let mut daily = header(game, Pick::Daily("2027-03-01".parse().unwrap()));
        assert_eq!(daily.setup.map, header(game, Pick::Stage(daily.setup.stage.unwrap())).setup.map);

        let (mut moved, other) = (header(game, Pick::Stage(1)), header(game, Pick::Stage(2)).setup.map);
        for map in [None, other.clone()] {
            moved.setup.map = map;
            assert_eq!(moved.check_claims(game), Err("its stage was edited".into()));
        }
        moved.use_custom_map(other.unwrap());
        assert_eq!(moved.check_claims(game), Ok(()));
        assert!(Table::of(&moved).practice && Table::of(&moved).name(game).contains(", Custom map "));
        daily.use_custom_map(game.built_in_map(0).unwrap().unwrap_or_default());
        assert!(daily.check_claims(game).is_err(), "a Daily takes no other map");
    }
}

#[test]
fn a_campaign_without_maps_or_endless_refuses_them() {
    for game in games().filter(|game| game.info.campaign.is_some()) {
        let (mut mapped, mut endless) = (header(game, Pick::Stage(1)), header(game, Pick::Stage(1)));
        mapped.use_custom_map(1.into());
        assert_eq!(mapped.check_claims(game).is_ok(), game.info.has_stage_maps());
        endless.setup.endless = true;
        assert_eq!(Run::start(game, endless).is_ok(), game.info.has_endless());
        assert_eq!(Header::of(game, Pick::Endless(1), 1, Difficulty::Easy).is_ok(), game.info.has_endless());
        for pick in [Pick::Classic, Pick::Daily("2027-03-01".parse().unwrap())] {
            let mut other = header(game, pick);
            assert!(
                !serde_json::json!([other.setup, Table::of(&other)])
                    .to_string()
                    .contains("\"endless\":false")
            );
            other.setup.endless = true;
            assert!(Run::start(game, other).is_err_and(|cause| cause.contains("can be endless")));
        }
    }
}

#[test]
fn endless_outlasts_its_stage_earns_nothing_and_is_saved_and_shared_in_a_table_of_its_own() {
    for game in games().filter(|game| game.info.has_endless()) {
        let cleared = finished(start_pick(game, Pick::Stage(1), 1, Difficulty::Easy), Player::Bot);
        let mut run = start_pick(game, Pick::Endless(1), 1, Difficulty::Easy);
        Player::Bot.play(&mut run, cleared.state.tick() + ticks(30.0));
        assert_eq!(cleared.ending().outcome, Outcome::Won);
        assert!(run.ending().outcome != Outcome::Won && run.state.tick() > cleared.state.tick());

        let resumed = Save::from_json(&Save::of(&run, None).to_json()).unwrap().resume(CATALOGUE).unwrap();
        assert_eq!((resumed.header.setup.pick(), resumed.ending()), (Pick::Endless(1), run.ending()));

        let [ours, theirs] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let table = Table { endless: true, ..Table::of(&cleared.header) };
        let verdicts =
            judged(theirs.path(), |judge| import(&bundle_of(&run.replay()), Source::Shared, judge));
        let [Verdict::Added(score)] = &verdicts[..] else { panic!("{verdicts:?}") };
        assert!(score.table == table && !table.practice && table.name(game).ends_with(", Endless"));
        assert!(score.reached.as_deref().unwrap().starts_with(run.state.game().headway().unit));
        assert!(Table::offered(game).iter().any(|offered| offered.is_like(&table)));

        let mut records = Records::open(Storage::at(Some(ours.path())), CATALOGUE, |_| ());
        records.finish(run, RunFile::default());
        assert!(!records.read(Progress::load).is_cleared(game.info.id, 1));
        assert!(records.is_shut(game.info.id, Pick::Endless(1)));
        records.finish(cleared, RunFile::default());
        assert_eq!([1, 2].map(|stage| records.is_shut(game.info.id, Pick::Endless(stage))), [false, true]);
    }
}

#[test]
fn a_round_is_retried_from_the_very_state_that_it_began_in_and_has_a_whole_replay() {
    for (game, pick) in games().flat_map(|game| openers(game).map(move |pick| (game, pick))) {
        let ended = bot_for(70.0, game, pick);
        let Some(tick) = ended.round_began() else {
            assert!(ended.retry_round(None).is_err());
            continue;
        };
        let mut began = start_pick(game, pick, 1, Difficulty::Easy);
        Player::Bot.play(&mut began, tick);
        for known in [None, Some(&began.state), Some(&ended.state)] {
            let mut run = ended.retry_round(known).unwrap();
            assert_eq!((run.ending(), run.round_began()), (began.ending(), Some(tick)), "{pick:?}");
            assert_eq!(run.header.practice, [Practice::RoundRetried].into());
            Player::Idle.play(&mut run, tick + ticks(2.0));
            assert_eq!(Arc::new(run.replay()).verify(CATALOGUE).unwrap().ending(), run.ending());
        }
    }
}

#[test]
fn a_debrief_is_legible_and_keeps_to_its_room_however_short_the_run() {
    let room = Rect::new(308.0, 106.0, 284.0, 190.0);
    for game in games().filter(|game| game.info.has_debrief) {
        let mut list = list_for(game);
        for (pick, seconds) in openers(game).flat_map(|pick| [(pick, 0.0), (pick, 240.0)]) {
            list.clear();
            list.captions = Some(Vec::new());
            bot_for(seconds, game, pick).state.game().draw_debrief(&mut list, room);
            assert_legible(&list, &format!("{pick:?} after {seconds} s"));
            for caption in list.captions.iter().flatten() {
                let corners = [caption.bounds.min, caption.bounds.max];
                assert!(corners.into_iter().all(|corner| room.grown(2.0).contains(corner)), "{caption:?}");
            }
        }
    }
}

#[test]
fn at_eight_times_the_speed_about_as_many_effects_are_on_screen() {
    for game in games().filter(|game| game.info.id == "towers") {
        let (busy, mut list) = (bot_for(120.0, game, Pick::Classic), list_for(game));
        let [usual, fast] = [1.0, 8.0].map(|speed| {
            let (mut run, mut effects, mut sprites) = (busy.clone(), Effects::new(), 0);
            effects.set_speed(speed);
            for tick in 0..ticks(120.0) {
                let inputs = run.state.bot();
                run.step(inputs, Some(&mut effects));
                effects.advance(TICK_SECONDS / speed);
                if tick % 60 == 0 {
                    list.clear();
                    effects.draw(&mut list);
                    sprites += list.len();
                }
            }
            sprites
        });
        assert!((usual / 2..usual * 3).contains(&fast), "{usual} and {fast}");
    }
}
