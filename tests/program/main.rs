//! The real binary, run as people and scripts run it.

mod bench;
mod campaign;
mod command_line;
mod effects;
mod home;
#[cfg(unix)]
mod named_files;
mod released;

#[cfg(target_os = "linux")]
mod compositor;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod end;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod input;
#[cfg(target_os = "linux")]
mod keeping;
#[cfg(target_os = "linux")]
mod live_effects;
#[cfg(target_os = "linux")]
mod online;
#[cfg(target_os = "linux")]
mod other_systems;
#[cfg(target_os = "linux")]
mod pacing;
#[cfg(target_os = "linux")]
mod placement;
#[cfg(target_os = "linux")]
mod platforms;
#[cfg(target_os = "linux")]
mod renderer;
#[cfg(target_os = "linux")]
mod together;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
