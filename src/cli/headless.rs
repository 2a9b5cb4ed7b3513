//! One end of a game between machines, in real time and with no window.

use super::{Invocation, Outcome, flags, output, sim::Who};
use crate::draw::Effects;
use crate::json::Stored;
use crate::net::{Link, Local, News, Stance, Understudy};
use crate::run::{Practice, Run, State};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

const STEP: Duration = Duration::from_millis(4);
/// After a stall, the most seconds that are caught up, as in a window.
const LONGEST_STEP: f32 = 0.25;
/// After the end, it stays for the others for at least and at most this many seconds.
const LINGERING: [f32; 2] = [0.5, 5.0];

#[derive(clap::Args)]
pub struct Headless {
    /// Play one game in real time with no window, and print the result
    #[arg(long = "headless", id = "headless")]
    pub is_asked_for: bool,
    /// Who plays this machine's seat [default: bot]
    #[arg(long, requires = "headless")]
    player: Option<Who>,
    /// Stop once the run's clock is sure to have read this [default: 900]
    #[arg(long, value_name = "S", requires = "headless", value_parser = flags::seconds)]
    seconds: Option<f64>,
}

/// The seconds that each short sleep really took.
fn steps() -> impl Iterator<Item = f32> {
    let mut last = Instant::now();
    std::iter::repeat_with(move || {
        std::thread::sleep(STEP);
        let now = Instant::now();
        (now - std::mem::replace(&mut last, now)).as_secs_f32().min(LONGEST_STEP)
    })
}

/// Until a guest has the host's offer.
pub fn wait_for_seat(link: &mut Link) -> Result<(), String> {
    for seconds in steps() {
        if let Some(refusal) = link.advance(seconds, None).pop() {
            return Err(refusal.to_string());
        } else if link.offered().is_some() {
            break;
        }
    }
    Ok(())
}

fn wait_for_game(link: &mut Link, is_interrupted: impl Fn() -> bool) -> Result<Run, String> {
    link.set_ready(true);
    for seconds in steps().take_while(|_| !is_interrupted()) {
        for news in link.advance(seconds, None) {
            match news {
                News::Began(run) => return Ok(*run),
                News::Parted(trouble) => return Err(trouble.to_string()),
                News::Joined(_) => {}
                news => log::warn!("{news}"),
            }
        }
        if let Some(run) = link.start() {
            return Ok(run);
        }
    }
    Err("interrupted before the game began".into())
}

impl Headless {
    pub fn play(self, mut link: Link, record: Option<PathBuf>, invocation: &Invocation) -> Outcome {
        // Ctrl+C says goodbye, and keeps the replay so far.
        let (interrupt, interrupts) = mpsc::channel();
        ctrlc::set_handler(move || _ = interrupt.send(())).ok();
        let is_interrupted = || interrupts.try_recv().is_ok();

        let mut run = wait_for_game(&mut link, is_interrupted)?;
        let mut trouble = self.play_out(&mut link, &mut run, is_interrupted);
        run.header.practice.insert(Practice::Bot);
        let kept = || invocation.storage().path(&crate::records::broken_off_replay(&run)).ok();
        if let Some(file) = record.or_else(|| trouble.as_ref().and_then(|_| kept())) {
            crate::store::write(&file, run.replay().to_json().as_bytes())?;
            trouble = trouble.map(|words| format!("{words}. The replay so far is {}", file.display()));
        }
        let mut result = output::result(&run.header, &run.state);
        if let Some(bout) = &link.bout {
            result["rollbacks"] = bout.rollbacks.into();
            result["stalled_ms"] = ((bout.stalled_seconds * 1e3).round() as u64).into();
        }
        output::print(result)?;
        trouble.map_or(Ok(()), |words| Err(words.into()))
    }

    /// Returns what cut the game short, if anything did.
    fn play_out(&self, link: &mut Link, run: &mut Run, is_interrupted: impl Fn() -> bool) -> Option<String> {
        let (until, bout) = (flags::to_ticks(self.seconds.unwrap_or(900.0)), link.bout.as_mut()?);
        bout.stop_at(until);
        let seed = run.header.setup.seed.wrapping_add(bout.seat().index() as u64);
        let mut understudy = Understudy::new(self.player.unwrap_or(Who::Bot).player(seed));
        let (effects, mut lingered, mut trouble) = (&mut Effects::new(), 0.0, None);
        for seconds in steps() {
            let taps = &mut |state: &State, seat| understudy.taps(state, seat);
            for news in link.advance(seconds, Some(Local { run, effects, stance: Stance::Automatic, taps })) {
                match news {
                    News::Parted(_) if run.is_over() || run.state.tick() == until => return trouble,
                    News::Parted(_) => return trouble.or(Some(news.to_string())),
                    News::OutOfStep => trouble = Some(news.to_string()),
                    News::Dropped(_) => log::warn!("{news}"),
                    _ => {}
                }
            }
            lingered += if link.is_playing() { 0.0 } else { seconds };
            if is_interrupted() {
                trouble = trouble.or(link.is_playing().then(|| "The game was interrupted".into()));
                break;
            } else if lingered > LINGERING[usize::from(!link.is_level() && trouble.is_none())] {
                break;
            }
        }
        link.stop(run);
        trouble
    }
}
