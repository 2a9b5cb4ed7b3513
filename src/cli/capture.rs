//! `coinop capture`.

use super::setup::{DEFAULT_SEED, Setup};
use super::sim::Who;
use super::{Failure, Files, Invocation, Outcome, flags};
use crate::assets::{Folder, read_edits};
use crate::lab::Recorder;
use crate::records::Storage;
use crate::run::{MAX_REPLAY_TICKS, Replay};
use crate::shell::{Cabinet, CaptureScreen};
use std::path::{Path, PathBuf};

const LONGEST_CLIP_SECONDS: f64 = 600.0;

#[derive(clap::Args)]
pub struct Capture {
    /// A game to play, or a replay file
    #[arg(value_name = "GAME|REPLAY")]
    source: String,
    #[command(flatten)]
    setup: Setup,
    /// Who plays, in every seat
    #[arg(long, default_value = "bot")]
    player: Who,
    /// The moment to show [default: 20, or the end for the results]
    #[arg(long, value_name = "S", value_parser = flags::seconds)]
    seconds: Option<f64>,
    /// The screen to show
    #[arg(long, value_name = "NAME", default_value = "play")]
    screen: CaptureScreen,
    /// How long a clip is
    #[arg(long, value_name = "S", default_value = "5", value_parser = flags::seconds)]
    length: f64,
    /// A .png for a picture, or a .gif for a clip
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Capture {
    pub fn files(&self) -> Files {
        let replay = Some(&self.source).filter(|source| Path::new(source).is_file());
        self.setup.files().reads("the replay", replay).writes("--out", [&self.out])
    }

    pub fn run(self, invocation: &Invocation) -> Outcome {
        let is_clip = match self.out.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "png" || ending == "gif" => ending == "gif",
            _ => return Err(Failure::Usage("--out must end in .png or .gif".into())),
        };
        if self.length > LONGEST_CLIP_SECONDS {
            return Err(Failure::Usage(format!("a clip is at most {LONGEST_CLIP_SECONDS} seconds long")));
        }
        let moment = self.seconds.unwrap_or(if self.screen == CaptureScreen::Results { 900.0 } else { 20.0 });
        let replay = self.replay(
            moment + if is_clip || self.screen == CaptureScreen::Replay { self.length } else { 0.0 },
            invocation,
        )?;

        let mut records = invocation.records(Storage { read_only: true, ..invocation.storage() });
        records.settings.shared_folder = None;
        records.finish_reading();
        let mut cabinet = Cabinet::new(invocation.catalogue, records, replay.header.setup.seed);
        if let (Some(folder), Ok(game)) =
            (&invocation.flags.assets, replay.header.cartridge(invocation.catalogue))
            && self.screen != CaptureScreen::Play
        {
            // Menus show edited cards, while a run carries its own. The loader, below, tells of any trouble.
            let edits = read_edits(game, &mut Folder::open(folder), &mut Vec::new());
            cabinet.context.edits.extend(edits.map(|edits| (game.info.id.to_owned(), edits)));
        }
        let (mut loader, settings) = (invocation.launch("").loader, invocation.bare_settings());
        loader.post = settings.post;
        let size = invocation.flags.size.unwrap_or(if is_clip { [640, 360] } else { [1280, 720] });
        let mut recorder = Recorder::new(loader, &settings.post_params, size)?;
        let tick = flags::to_ticks(moment).min(replay.ending.ticks);
        // Only play goes on from an earlier moment. The other screens hold theirs.
        let start = flags::to_ticks(moment);
        let start = if self.screen == CaptureScreen::Play { tick - recorder.lead_in(tick) } else { start };
        cabinet
            .show_for_capture(self.screen, replay.into(), start)
            .map_err(|cause| format!("{}: {cause}", self.source))?;
        recorder.run_up_to(tick, &mut cabinet)?;
        let file = if is_clip {
            recorder.clip(&mut cabinet, self.length as f32)?
        } else {
            recorder.picture(&cabinet)?.to_png()
        };
        Ok(crate::store::write(&self.out, &file)?)
    }

    fn replay(&self, seconds: f64, invocation: &Invocation) -> Result<Replay, Failure> {
        let looks_like_a_file = self.source.contains(['.', '/', '\\']) || Path::new(&self.source).is_file();
        match invocation.game(&self.source) {
            Err(_) if looks_like_a_file => Ok(crate::records::read_file(self.source.as_ref())?),
            game => {
                let mut run = self.setup.start(game?, DEFAULT_SEED, invocation)?;
                let mut player = self.player.player(run.header.setup.seed);
                player.play(&mut run, flags::to_ticks(seconds).min(MAX_REPLAY_TICKS));
                Ok(run.replay())
            }
        }
    }
}
