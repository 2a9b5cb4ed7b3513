use super::*;
use crate::game::Difficulty;
use crate::games::CATALOGUE;
use crate::json::Stored;
use crate::run::Player;
use crate::suite::{judged, played};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

fn words_of(notice: Notice) -> String {
    if let Notice::Trouble(words) = notice { words } else { String::new() }
}

/// One person's data folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn storage(&self) -> Storage {
        Storage::at(Some(self.0.path()))
    }

    fn with_scores(initials: &str, seeds: std::ops::Range<u64>) -> Self {
        let home = Self::new();
        for seed in seeds {
            let replay = played(&CATALOGUE[0], seed, Player::Bot, 3.0 + seed as f32).replay();
            let score = Score::new(&replay, initials.parse().unwrap(), Source::Local);
            home.storage().put_score(&score, Some(&replay)).unwrap();
        }
        home
    }

    fn rows(&self) -> Vec<Score> {
        self.storage().scores(CATALOGUE, &mut Vec::new()).into_rows()
    }

    fn sync(&self, sharing: &mut Sharing, folder: &Path) -> Vec<String> {
        let mut notices = Vec::new();
        judged(self.0.path(), |judge| sharing.sync(folder, judge, &mut notices));
        notices
    }

    fn import(&self, bundle: &Bundle) -> Vec<Verdict> {
        judged(self.0.path(), |judge| import(bundle, Source::Imported, judge))
    }

    fn export(&self) -> Bundle {
        export(&self.storage(), &self.storage().scores(CATALOGUE, &mut Vec::new()), &mut Vec::new())
    }

    /// Launches, changes the volume and closes. Returns the settings at launch, and every notice.
    fn launch_with(&self, settings: &[u8]) -> (Settings, String) {
        fs::write(self.0.path().join("settings.json"), settings).unwrap();
        let mut records = Records::open(self.storage(), CATALOGUE, |_| ());
        let (found, mut notices) = (records.settings.clone(), String::new());
        records.change_settings(|settings| settings.effects_volume.0 = 1);
        records.finish_writing();
        records.poll(0.0, |notice| notices += &words_of(notice));
        (found, notices)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_table_keeps_the_best_ten_in_order() {
    let rows = Home::with_scores("ANN", 0..13).rows();
    assert!(rows.len() == 10 && rows.is_sorted_by(|a, b| a.score >= b.score) && rows[9].score > 100);
}

#[test]
fn an_export_imports_once_and_only_the_rows_that_reach_a_top_ten() {
    let (ann, bob) = (Home::with_scores("ANN", 0..2), Home::with_scores("BOB", 2..3));
    let bundle = Bundle::from_json(&ann.export().to_json()).unwrap();
    assert!(bob.import(&bundle).iter().all(|verdict| matches!(verdict, Verdict::Added(_))));
    assert_eq!(bob.import(&bundle), [Verdict::AlreadyListed, Verdict::AlreadyListed]);
    assert_eq!(bob.rows().iter().filter(|row| row.source == Source::Imported).count(), 2);
    assert_eq!(
        Home::with_scores("CAT", 5..15).import(&bundle),
        [Verdict::OutsideTopTen, Verdict::OutsideTopTen]
    );
}

#[test]
fn an_edited_row_is_refused_with_the_reason_and_its_neighbours_still_arrive() {
    let honest: Value = serde_json::from_str(&Home::with_scores("ANN", 0..2).export().to_json()).unwrap();
    let edits: [(&[(&str, Value)], &str); 8] = [
        (&[("/score", json!(9000))], "its score was edited"),
        (&[("/score", json!(9000)), ("/replay/ending/score", json!(9000))], "it claims 9000 points"),
        (&[("/replay/input", json!("CQQ="))], "checksum mismatch at tick 60"),
        (&[("/replay/header/tuning/ufo_speed", json!(5))], "its tuning was edited"),
        (
            &[("/replay/header/rules", json!("0")), ("/replay/header/practice", json!(["edited-tuning"]))],
            "not one that this",
        ),
        (&[("/difficulty", json!("hard"))], "another game or difficulty"),
        (&[("/initials", json!("../\u{1b}[2J"))], "initials are three letters"),
        (&[("/replay/version", json!(99))], "newer Coinop"),
    ];
    for (changes, reason) in edits {
        let mut bundle = honest.clone();
        changes
            .iter()
            .for_each(|(path, value)| *bundle["scores"][0].pointer_mut(path).unwrap() = value.clone());
        let verdicts = Home::new().import(&Bundle::from_json(&bundle.to_string()).unwrap());
        assert!(
            matches!(&verdicts[..], [Verdict::Refused(why), Verdict::Added(_)] if why.contains(reason)),
            "{verdicts:?}"
        );
    }
}

#[test]
fn two_homes_that_write_to_one_folder_at_once_see_each_others_scores() {
    let (homes, folder) =
        ([Home::with_scores("ANN", 0..4), Home::with_scores("BOB", 4..8)], tempdir().unwrap());
    for _ in 0..2 {
        std::thread::scope(|scope| {
            for home in &homes {
                scope.spawn(|| assert_eq!(home.sync(&mut Sharing::default(), folder.path()), [""; 0]));
            }
        });
    }
    for home in &homes {
        assert_eq!(
            [Source::Local, Source::Shared].map(|source| home
                .rows()
                .iter()
                .filter(|row| row.source == source)
                .count()),
            [4, 4]
        );
    }
}

#[test]
fn a_half_synced_file_is_left_out_with_one_notice_and_tried_again_when_it_changes() {
    let (ann, bob, folder) = (Home::with_scores("ANN", 0..2), Home::new(), tempdir().unwrap());
    ann.sync(&mut Sharing::default(), folder.path());
    let file = crate::store::list(folder.path(), &["json"]).unwrap().remove(0);
    let (whole, mut sharing) = (fs::read(&file).unwrap(), Sharing::default());
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    assert!(
        matches!(&bob.sync(&mut sharing, folder.path())[..], [notice] if notice.contains("ends too soon"))
    );
    assert!(bob.sync(&mut sharing, folder.path()).is_empty() && bob.rows().len() == 1);
    fs::write(&file, whole).unwrap();
    assert!(bob.sync(&mut sharing, folder.path()).is_empty() && bob.rows().len() == 2);
}

#[test]
fn hand_written_settings_load_and_an_unknown_key_is_named_and_kept() {
    let home = Home::new();
    let (settings, notices) =
        home.launch_with(b"\xef\xbb\xbf{\r\n\t\"music_volume\": 20,\r\n\t\"shaek\": false\r\n}");
    assert!(settings.music_volume.0 == 20 && notices.contains("unknown key \"shaek\""), "{notices}");
    assert!(
        home.read("settings.json").contains("shaek")
            && home.read("settings.json").contains("\"music_volume\": 20")
    );
}

#[test]
fn one_bad_value_falls_back_alone_with_a_warning_and_stays_in_the_file() {
    let good = r#""fps_cap": 0, "shake": false, "bindings": {"invaders": {"Left": 7, "Fire": ["KeyJ"]}}"#;
    for bad in [r#""music_volume": 101"#, r#""initials": "AB""#, r#""present": []"#] {
        let home = Home::new();
        let (settings, notices) = home.launch_with(format!("{{{good},\n{bad}}}").as_bytes());
        assert_eq!(json!(settings.bindings), json!({ "invaders": { "Fire": ["KeyJ"] } }));
        let mut wanted = Settings::default();
        (wanted.shake, wanted.bindings) = (false, settings.bindings.clone());
        assert_eq!(settings, wanted);
        let key = bad.split('"').nth(1).unwrap();
        assert!(notices.contains(&format!("line 2: {key}")) && !notices.contains("fps_cap"), "{notices}");
        assert!(home.read("settings.json").contains(bad));
    }
}

#[test]
fn a_change_undoes_neither_another_copys_nor_a_hand_edit() {
    let home = Home::new();
    let mut copies = [(); 2].map(|()| Records::open(home.storage(), CATALOGUE, |_| ()));
    copies[0].change_settings(|settings| settings.shake = false);
    copies[0].finish_writing();
    let edited = home.read("settings.json").replace("\"flashes\": true", "\"flashes\": false");
    fs::write(home.0.path().join("settings.json"), edited).unwrap();
    copies[1].change_settings(|settings| settings.muted = true);
    copies[1].finish_writing();
    let stored = home.storage().settings(CATALOGUE, &mut Vec::new());
    assert_eq!([stored.shake, stored.flashes, stored.muted], [false, false, true]);
}

#[test]
fn an_import_that_cannot_be_stored_lists_nothing_and_a_second_one_mends_a_missing_replay() {
    let bundle = Home::with_scores("ANN", 0..1).export();
    for blocked in ["replays", "scores"] {
        let home = Home::new();
        fs::write(home.0.path().join(blocked), "").unwrap();
        assert!(matches!(&home.import(&bundle)[..], [Verdict::Refused(_)]));
        fs::remove_file(home.0.path().join(blocked)).unwrap();
        assert!(
            home.rows().is_empty() && home.storage().list("replays", &["json"], &mut Vec::new()).is_empty()
        );
        assert!(matches!(&home.import(&bundle)[..], [Verdict::Added(_)]));

        fs::remove_dir_all(home.0.path().join("replays")).unwrap();
        home.import(&bundle);
        let [row] = &home.rows()[..] else { panic!("one row") };
        assert!(home.storage().replay_of(row, &mut Vec::new()).is_some());
    }
}

#[test]
fn a_mistyped_shared_folder_is_named_and_not_made_and_ones_own_cut_file_is_rewritten() {
    let (ann, folder, mut sharing) = (Home::with_scores("ANN", 0..1), tempdir().unwrap(), Sharing::default());
    let mistyped = folder.path().join("Dorpbox");
    assert!(
        matches!(&ann.sync(&mut sharing, &mistyped)[..], [notice] if notice.contains("Dorpbox: no such folder"))
    );
    assert!(!mistyped.exists());

    ann.sync(&mut sharing, folder.path());
    let file = crate::store::list(folder.path(), &["json"]).unwrap().remove(0);
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..100]).unwrap();
    assert_eq!((ann.sync(&mut sharing, folder.path()), fs::read(&file).unwrap()), (vec![], whole));
}

#[test]
fn a_sync_tools_copy_of_a_score_is_listed_once_and_a_launch_sweeps_what_kills_left() {
    let home = Home::with_scores("ANN", 0..1);
    let (scores, id) = (home.0.path().join("scores"), home.rows().remove(0).id);
    for copy in [".sync-conflict-20260101-120000-ABCDEFG", " (conflicted copy 2026-01-01)"] {
        fs::copy(scores.join(format!("{id}.json")), scores.join(format!("{id}{copy}.json"))).unwrap();
    }
    assert!(matches!(&home.rows()[..], [row] if row.id == id));
    let left = [scores.join(".tmpAb12Cd"), home.0.path().join(".coinop-Ab12Cd.tmp")];
    left.iter().for_each(|path| fs::write(path, "{").unwrap());
    home.launch_with(b"{}");
    assert!(left.iter().all(|path| !path.exists()));
}

#[test]
fn settings_with_a_syntax_error_and_a_newer_versions_are_left_alone() {
    let home = Home::new();
    let (settings, notices) = home.launch_with(b"{\n,");
    assert!(
        settings == Settings::default() && notices.contains("line 2") && notices.contains("mend"),
        "{notices}"
    );
    assert_eq!(home.read("settings.json"), "{\n,");
    let newer = r#"{"format": "coinop-settings", "version": 2, "game_speed": "warp"}"#;
    assert!(
        home.launch_with(newer.as_bytes()).1.contains("newer Coinop") && home.read("settings.json") == newer
    );
}

#[test]
fn a_flag_overrides_a_setting_for_one_launch_only() {
    let home = Home::new();
    let mut records = Records::open(home.storage(), CATALOGUE, |settings| settings.muted = true);
    records.change_settings(|settings| settings.shake = false);
    records.finish_writing();
    let stored = home.storage().settings(CATALOGUE, &mut Vec::new());
    assert!(records.settings.muted && !stored.muted && !stored.shake);
}

#[test]
fn with_no_home_or_an_unwritable_one_scores_still_show_and_the_player_is_told() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for storage in
        [Storage { folders: None, read_only: false }, Storage::at(Some(&file.path().join("below a file")))]
    {
        let (mut records, mut notices) = (Records::open(storage, CATALOGUE, |_| ()), Vec::new());
        let score = records.finish(played(&CATALOGUE[0], 1, Player::Bot, 5.0), RunFile::default());
        records.finish_writing();
        records.poll(0.0, |notice| notices.push(words_of(notice)));
        assert!(records.tables.contains(&score) && score.table.difficulty == Difficulty::Medium);
        assert!(notices.len() > 1 && notices[0].contains("You can play"), "{notices:?}");
    }
}
