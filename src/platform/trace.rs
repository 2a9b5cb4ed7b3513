//! `--trace`: a line of JSON for each frame.

use super::frame_stats::FrameStats;
use super::program::Program;
use crate::gpu::FrameCounts;
use serde_json::{Map, Value, json};
use std::io::Write;
use std::path::Path;

pub struct Trace {
    file: Option<Box<dyn Write>>,
    pub outcome: Result<(), String>,
}

impl Trace {
    /// Without a path, it is off.
    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        let file = path.map(crate::store::append_to).transpose()?;
        Ok(Self { file: file.map(|file| Box::new(file) as Box<dyn Write>), outcome: Ok(()) })
    }

    pub fn is_on(&self) -> bool {
        self.file.is_some()
    }

    pub fn write(&mut self, stats: &FrameStats, screen: &str, program: &mut dyn Program) {
        let Some(file) = &mut self.file else { return };
        let mut line = fields(stats, screen);
        program.describe(&mut line);
        // One write a line, so that a reader never sees half of one.
        if let Err(error) = file.write_all(format!("{}\n", Value::Object(line)).as_bytes()) {
            self.file = None;
            program.notices().warn(&format!("The trace has stopped: {error}"));
            self.outcome = Err(format!("the trace is cut short: {error}"));
        }
    }
}

fn fields(stats: &FrameStats, screen: &str) -> Map<String, Value> {
    let FrameCounts { sprites, draws, passes, .. } = stats.counts;
    let to_thousandths = |figure: f64| json!((figure * 1e3).round() / 1e3);
    let fields = [
        ("frame", json!(stats.frames - 1)),
        ("time_ms", to_thousandths(stats.seconds_to(stats.began) * 1e3)),
        ("screen", json!(screen)),
        ("sprites", json!(sprites)),
        ("draws", json!(draws)),
        ("passes", json!(passes)),
        ("cpu_ms", to_thousandths(stats.cpu_ms.into())),
        ("overdraw", to_thousandths(stats.overdraw.into())),
        ("step_ms", to_thousandths(stats.step_ms.into())),
        ("present_ms", to_thousandths(stats.frame_ms.into())),
        ("gpu_ms", stats.gpu_ms.map_or(Value::Null, |ms| to_thousandths(ms.into()))),
        ("missed", json!(stats.is_missed)),
        ("present", json!(stats.present_mode)),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}
