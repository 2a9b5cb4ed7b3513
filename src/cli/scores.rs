//! `coinop scores`.

use super::{Files, Invocation, Outcome, output};
use crate::game::{Cartridge, Mode};
use crate::json::Stored;
use crate::records::{self, Bundle, Initials, Judge, Score, Sharing, Source, Table, Verdict};
use crate::store;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Scores {
    /// Print the top-ten tables
    List {
        /// Only this game's
        game: Option<String>,
        /// The practice tables instead of the ranked ones
        #[arg(long)]
        practice: bool,
        /// One JSON object for each row
        #[arg(long)]
        json: bool,
    },
    /// Write every listed score, with its replay, to one file
    Export { file: PathBuf },
    /// Check other people's scores by playing their replays, and list those that hold up
    Import {
        /// Exported files, or bare replays
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Whose score a bare replay is
        #[arg(long, value_name = "ABC")]
        initials: Option<Initials>,
    },
}

impl Scores {
    pub fn files(&self) -> Files {
        match self {
            Self::List { .. } => Files::default(),
            Self::Export { file } => Files::default().writes("the export", [file]),
            Self::Import { files, .. } => Files::default().reads("being imported", files),
        }
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let (storage, mut notices) = (invocation.storage(), Vec::new());
        let mut settings = storage.settings(invocation.catalogue, &mut notices);
        invocation.override_settings(&mut settings);
        let mut tables = storage.scores(invocation.catalogue, &mut notices);
        storage.sweep();
        let mut judge = Judge { catalogue: invocation.catalogue, storage: &storage, tables: &mut tables };
        if let Some(folder) = settings.shared_folder() {
            Sharing::default().sync(&folder, &mut judge, &mut notices);
        }
        output::warn_all(std::mem::take(&mut notices));
        match self {
            Self::List { game, practice, json } => {
                let only = game.map(|id| invocation.game(&id)).transpose()?;
                let wanted = |score: &&Score| {
                    score.table.practice == practice
                        && only.is_none_or(|game| game.info.id == score.table.game)
                };
                let rows: Vec<_> = tables.all_rows().filter(wanted).collect();
                if rows.is_empty() && !json {
                    let hint = if practice { "" } else { "; --practice lists the runs that aren't ranked" };
                    log::info!("no scores yet{hint}");
                }
                list(&rows, json, invocation)
            }
            Self::Export { file } => {
                let bundle = records::export(&storage, &tables, &mut notices);
                output::warn_all(notices);
                store::write(&file, bundle.to_json().as_bytes())?;
                output::print(format_args!("Scores exported: {}", bundle.scores.len()))
            }
            Self::Import { files, initials } => import(&files, initials, &mut judge),
        }
    }
}

fn list(rows: &[&Score], as_json: bool, invocation: &Invocation) -> Outcome {
    for rows in rows.chunk_by(|one, next| one.table == next.table) {
        let table = &rows[0].table;
        let game = invocation.game(&table.game).ok();
        if !as_json {
            output::print(store::printable(&heading(table, game)))?;
        }
        for (rank, Score { initials, score, date, source, reached, .. }) in (1..).zip(rows) {
            output::print(match as_json {
                true => serde_json::json!({
                    "game": store::printable(&table.game),
                    "difficulty": table.difficulty,
                    "mode": table.mode,
                    "stage": table.stage,
                    "endless": table.endless,
                    "day": table.day,
                    "map": game.and_then(|game| table.map_name(game)).as_deref().map(store::printable),
                    "rivals": table.rivals,
                    "players": table.players,
                    "teams": table.teams,
                    "reached": reached.as_deref().map(store::printable),
                    "initials": initials,
                    "score": score,
                    "date": date,
                    "source": source,
                    "rank": rank,
                    "rules": store::printable(&table.rules),
                })
                .to_string(),
                false => format!(
                    "{rank:>4}  {}  {score:>9}  {}  {:<8}  {}",
                    String::from(*initials),
                    date.day(),
                    source.name(),
                    store::printable(reached.as_deref().unwrap_or_default())
                ),
            })?;
        }
    }
    Ok(())
}

fn heading(table: &Table, game: Option<&Cartridge>) -> String {
    let rules = game.and_then(|game| table.shipped_rules(game));
    let parts = [
        game.map_or(&*table.game, |game| game.info.title).to_owned(),
        if table.mode == Mode::Classic { String::new() } else { table.mode.label().into() },
        table.difficulty.label().into(),
        game.map(|game| table.name(game)).unwrap_or_default(),
        if rules.as_ref() == Some(&table.rules) {
            String::new()
        } else {
            format!("older rules {}", table.rules)
        },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

fn import(files: &[PathBuf], initials: Option<Initials>, judge: &mut Judge) -> Outcome {
    let [mut added, mut known, mut low, mut refused] = [0; 4];
    for file in files {
        let verdicts =
            read_bundle(file, initials).map(|bundle| records::import(&bundle, Source::Imported, judge));
        for verdict in verdicts.unwrap_or_else(|cause| vec![Verdict::Refused(cause)]) {
            match verdict {
                Verdict::Added(_) => added += 1,
                Verdict::AlreadyListed => known += 1,
                Verdict::OutsideTopTen => low += 1,
                Verdict::Refused(cause) => {
                    log::warn!("{}: {cause}", file.display());
                    refused += 1;
                }
            }
        }
    }
    output::print(format_args!(
        "{added} added, {known} already listed, {low} outside a top ten, {refused} refused"
    ))?;
    if refused == 0 { Ok(()) } else { Err("not everything could be imported".into()) }
}

fn read_bundle(file: &Path, initials: Option<Initials>) -> Result<Bundle, String> {
    let text = store::read_text(file).map_err(|error| error.cause.to_string())?;
    if !crate::run::Replay::is_named_in(&text) {
        return Bundle::from_json(&text).map_err(|cause| cause.to_string());
    }
    let initials = initials.ok_or("it is a bare replay: say whose it is with --initials ABC")?;
    let (replay, mut bundle) =
        (Stored::from_json(&text).map_err(|cause| cause.to_string())?, Bundle::default());
    bundle.add(&Score::new(&replay, initials, Source::Imported), &replay);
    Ok(bundle)
}
