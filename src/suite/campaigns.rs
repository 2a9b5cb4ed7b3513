//! What the cabinet does for any campaign: the Daily, the Full run, claims, progress and rewinding.

use super::work::bundle_of;
use super::*;
use crate::game::{Day, Medal, Outcome};
use crate::records::{Progress, Records, RunFile, Source, Storage, Table, Verdict, import};
use crate::run::{History, Practice};
use std::collections::BTreeSet;

fn campaigns() -> impl Iterator<Item = &'static Cartridge> {
    games().filter(|game| game.info.campaign.is_some())
}

fn day(text: &str) -> Pick {
    Pick::Daily(text.parse().unwrap())
}

#[test]
fn a_date_picks_the_same_daily_for_everyone_and_every_stage_meets_every_twist() {
    for game in campaigns() {
        let campaign = game.info.campaign.unwrap();
        let daily = |text: &str, seed| start_pick(game, day(text), seed, Difficulty::Medium).header;
        assert_eq!(daily("2027-03-01", 1), daily("2027-03-01", 2));
        let dates = jiff::civil::date(2027, 3, 1).series(jiff::Span::new().days(1));
        let headers: Vec<_> = dates
            .take(campaign.stages.len() * campaign.twists.len() * 2)
            .map(|date| daily(&date.to_string(), 0))
            .collect();
        let pairs: BTreeSet<_> =
            headers.iter().map(|header| (header.setup.stage, header.tuning.to_string())).collect();
        let tables: BTreeSet<_> =
            headers.iter().map(|header| (header.setup.seed, Table::of(header))).collect();
        assert!(campaign.twists.len() >= 4);
        assert_eq!((pairs.len(), tables.len()), (headers.len() / 2, headers.len()));
        assert!(
            headers.iter().all(|header| header.tuning
                != Header::of(game, Pick::Stage(1), 0, Difficulty::Medium).unwrap().tuning)
        );
    }
    assert_eq!(
        "2027-03-01".parse::<Day>().unwrap().seed("invaders"),
        1_940_678_637,
        "pinned, since friends must agree"
    );
    assert!(
        ["2027-02-30", "27-3", "tomorrow", "2027-03-01T10:00"]
            .iter()
            .all(|text| text.parse::<Day>().is_err())
    );
}

#[test]
fn a_friends_daily_joins_the_days_table_unless_its_seed_stage_twist_or_rivals_were_changed() {
    for game in campaigns() {
        let honest = Header::of(game, day("2027-03-01"), 0, Difficulty::Medium).unwrap();
        let verdict = |edit: &dyn Fn(&mut Header)| {
            let mut header = honest.clone();
            edit(&mut header);
            let mut run = Run::start(game, header).unwrap();
            Player::Bot.play(&mut run, ticks(30.0));
            let folder = tempfile::tempdir().unwrap();
            judged(folder.path(), |judge| import(&bundle_of(&run.replay()), Source::Shared, judge)).remove(0)
        };
        assert!(
            matches!(verdict(&|_| ()), Verdict::Added(score) if score.table == Table::of(&honest) && score.reached.is_some())
        );
        let other = Header::of(game, day("2027-03-02"), 0, Difficulty::Medium).unwrap();
        type Edit<'a> = &'a dyn Fn(&mut Header);
        let edits: [(Edit, &str); 5] = [
            (&|header| header.setup.rivals = 2, "more than its stage"),
            (&|header| header.setup.seed += 1, "not that day's"),
            (&|header| header.setup.stages.clone_from(&other.setup.stages), "was edited"),
            (&|header| header.tuning = other.tuning.clone(), "was edited"),
            (&|header| header.setup.day = other.setup.day, "not one that this Coinop knows"),
        ];
        for (edit, cause) in edits {
            assert!(matches!(verdict(edit), Verdict::Refused(found) if found.contains(cause)), "{cause}");
        }
    }
}

#[test]
fn each_stage_has_rules_of_its_own_which_its_cards_words_do_not_change() {
    let header = |(game, stage)| Header::of(game, Pick::Stage(stage), 0, Difficulty::Easy).unwrap();
    assert_eq!(stages().map(|stage| header(stage).rules).collect::<BTreeSet<_>>().len(), stages().count());
    for (game, stage) in stages() {
        let mut reworded = header((game, stage));
        reworded.setup.stages[0].value["card"]["about"] = "Reworded".into();
        assert_eq!(reworded.check_claims(game), Ok(()));
    }
}

#[test]
fn a_full_run_plays_every_stage_and_opens_them_but_earns_no_medal() {
    for game in campaigns().filter(|game| game.info.campaign.unwrap().has_full_run) {
        let (id, stages) = (game.info.id, game.info.campaign.unwrap().numbers());
        let run = finished(start_pick(game, Pick::FullRun, 1, Difficulty::Easy), Player::Bot);
        assert_eq!(run.state.game().outcome(), Outcome::Won);
        let folder = tempfile::tempdir().unwrap();
        let mut records = Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ());
        records.finish(run, RunFile::default());
        let progress = records.read(Progress::load);
        assert!(
            stages.clone().all(|stage| progress.is_cleared(id, stage)) && progress.medals(id, stages) == 0
        );
    }
}

fn cleared(stage: u32, practice: Option<Practice>) -> Run {
    let mut run = finished(start_pick(&CATALOGUE[0], Pick::Stage(stage), 1, Difficulty::Easy), Player::Bot);
    run.header.practice.extend(practice);
    run
}

#[test]
fn two_stages_are_open_ahead_and_only_the_players_own_clears_open_more() {
    let folder = tempfile::tempdir().unwrap();
    let mut records = Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ());
    let mut after = |stage, practice| {
        records.finish(cleared(stage, practice), RunFile::default());
        let progress = records.read(Progress::load);
        let open: Vec<u32> = (1..=6).filter(|&stage| progress.is_open("invaders", stage)).collect();
        (open, progress.medal("invaders", stage, Medal::Clear))
    };
    for practice in [Practice::Bot, Practice::TakenOver, Practice::EditedContent, Practice::ShutStage] {
        assert_eq!(after(1, Some(practice)), (vec![1, 2], None));
    }
    assert_eq!(after(2, Some(Practice::Rewound)), (vec![1, 2, 3], None));
    assert_eq!(after(3, None), (vec![1, 2, 3, 4], Some(Difficulty::Easy)));
}

#[test]
fn two_copies_keep_each_others_medals_and_one_that_could_not_be_written_is_written_later() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] =
        [(); 2].map(|()| Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ()));
    // A file where the folder should be fails every write, as a full disk would.
    let obstacle = folder.path().join("progress");
    crate::store::write(&obstacle, b"").unwrap();
    first.finish(cleared(1, None), RunFile::default());
    first.finish_writing();
    let mut told = Vec::new();
    first.poll(0.0, |notice| told.push(format!("{notice:?}")));
    assert!(told.iter().any(|notice| notice.contains("Could not save")), "{told:?}");
    crate::store::remove(&obstacle).unwrap();

    second.finish(cleared(2, None), RunFile::default());
    first.keep_awards();
    second.finish_writing();
    first.refresh_progress();
    second.refresh_progress();
    for records in [first, second] {
        assert!(
            [1, 2].iter().all(|&stage| records.progress.medal("invaders", stage, Medal::Clear).is_some())
        );
    }
}

#[test]
fn any_run_goes_back_up_to_ten_seconds_and_what_is_played_from_there_has_a_whole_replay() {
    for game in games() {
        let (mut run, mut history, mut checksums) =
            (start(game, 2, Difficulty::Easy), History::new(), vec![]);
        let play = |run: &mut Run, history: &mut History, checksums: &mut Vec<_>, seconds| {
            for _ in 0..ticks(seconds) {
                checksums.truncate(run.state.tick() as usize);
                checksums.push(run.state.checksum());
                let inputs = run.state.bot();
                history.step(run, inputs, None);
            }
        };
        history.go_back(&mut run, 5);
        assert!(run.header.practice.is_empty(), "there was nothing to undo");
        play(&mut run, &mut history, &mut checksums, 13.3);
        for back in [1, 59, 60, 7, 1000] {
            let wanted = run.state.tick() - back;
            history.go_back(&mut run, back);
            assert_eq!((run.state.tick(), run.state.checksum()), (wanted, checksums[wanted as usize]));
        }
        play(&mut run, &mut history, &mut checksums, 1.0);
        history.go_back(&mut run, ticks(60.0));
        assert_eq!((run.state.tick(), history.left(&run)), (ticks(13.3) - History::REACH, 0));
        play(&mut run, &mut history, &mut checksums, 15.0);
        assert_eq!(run.header.practice, BTreeSet::from([Practice::Rewound]));
        assert_eq!(
            Arc::new(run.replay()).verify(CATALOGUE).unwrap().ending(),
            run.ending(),
            "{}",
            game.info.id
        );
    }
}

#[test]
fn the_bot_can_clear_a_daily_under_every_twist() {
    for game in campaigns() {
        let mut unbeaten: BTreeSet<_> =
            game.info.campaign.unwrap().twists.iter().map(|twist| twist.name).collect();
        for date in jiff::civil::date(2027, 3, 1).series(jiff::Span::new().days(1)).take(60) {
            let run = start_pick(game, day(&date.to_string()), 0, Difficulty::Medium);
            let twist = run.header.setup.twist.clone().unwrap();
            if unbeaten.contains(&*twist) && finished(run, Player::Bot).ending().outcome == Outcome::Won {
                unbeaten.remove(&*twist);
            }
        }
        assert_eq!(unbeaten, BTreeSet::new());
    }
}
