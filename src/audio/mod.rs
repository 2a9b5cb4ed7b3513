//! Sound: synthesised from small data files, and mixed by kira.

mod bank;
mod synth;
mod tune;

pub use bank::Bank;
pub use synth::SAMPLE_RATE;
