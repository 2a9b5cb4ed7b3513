use super::*;
use crate::game::Difficulty;
use crate::games::CATALOGUE;
use crate::json::Stored;
use crate::run::Player;
use crate::suite::played;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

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
        self.storage().scores(&mut Vec::new()).into_rows()
    }

    fn sync(&self, sharing: &mut Sharing, folder: &Path) -> Vec<String> {
        let mut notices = Vec::new();
        sharing.sync(
            folder,
            &self.storage(),
            &mut self.storage().scores(&mut Vec::new()),
            None,
            &mut notices,
        );
        notices
    }

    fn import(&self, bundle: &Bundle) -> Vec<Verdict> {
        import(
            bundle,
            Source::Imported,
            CATALOGUE,
            &self.storage(),
            &mut self.storage().scores(&mut Vec::new()),
        )
    }

    fn export(&self) -> Bundle {
        export(&self.storage(), &self.storage().scores(&mut Vec::new()), &mut Vec::new())
    }

    /// Launches, changes the volume and closes. Returns the settings at launch, and every notice.
    fn launch_with(&self, settings: &[u8]) -> (Settings, String) {
        fs::write(self.0.path().join("settings.json"), settings).unwrap();
        let mut records = Records::open(self.storage(), CATALOGUE, |_| ());
        let (found, mut notices) = (records.settings.clone(), String::new());
        records.change_settings(|settings| settings.effects_volume.0 = 1);
        records.finish_writing();
        records.poll(0.0, |notice| notices += &notice);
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
                scope.spawn(|| assert_eq!(home.sync(&mut Sharing::new(CATALOGUE), folder.path()), [""; 0]));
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
    ann.sync(&mut Sharing::new(CATALOGUE), folder.path());
    let file = crate::store::list(folder.path(), &["json"]).unwrap().remove(0);
    let (whole, mut sharing) = (fs::read(&file).unwrap(), Sharing::new(CATALOGUE));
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
fn damaged_settings_are_kept_aside_and_newer_ones_are_left_alone() {
    let home = Home::new();
    for (text, aside) in
        [("{\n\"game_speed\": 7}", "settings.json.damaged"), ("{\n,", "settings.json.2.damaged")]
    {
        let (settings, notices) = home.launch_with(text.as_bytes());
        assert!(
            settings == Settings::default() && notices.contains("line 2") && notices.contains(aside),
            "{notices}"
        );
        assert_eq!(home.read(aside), text);
    }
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
        let score = records.add_score(Arc::new(played(&CATALOGUE[0], 1, Player::Bot, 2.0).replay()), 50);
        records.finish_writing();
        records.poll(0.0, |notice| notices.push(notice));
        assert!(records.tables.contains(&score) && score.table.difficulty == Difficulty::Medium);
        assert!(notices.len() == 2 && notices[0].contains("You can play"), "{notices:?}");
    }
}
