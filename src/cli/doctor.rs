//! `coinop doctor`.

use super::{Invocation, Outcome, output};
use crate::advice::ADVICE;
use crate::gpu::Renderer;
use crate::platform::{probe_display, probe_pads};
use crate::store;
use std::env::consts;

fn describe_adapter(name: &str, is_software: bool) -> String {
    if is_software {
        format!("{name}. This is a software driver. {}", ADVICE.faster_driver)
    } else {
        name.into()
    }
}

/// Fails only if the cabinet couldn't open. It can do without sound, pads and folders.
pub fn run(invocation: &Invocation) -> Outcome {
    let mut printed = Ok(());
    let mut report = |topic: &str, finding: String| {
        if printed.is_ok() {
            printed = output::print(store::printable(&format!("{topic:<15}{finding}")));
        }
    };
    report("Version", format!("{}, for {} on {}", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH));
    let display = probe_display();
    match &display {
        Ok(display) => {
            report("Adapter", describe_adapter(&display.adapter, display.is_software));
            report("Present modes", display.present_modes.join(", "));
            let unknown = "unknown. If frames come too fast, use --fps-cap";
            report(
                "Refresh rate",
                display.refresh_rate.map_or(unknown.into(), |rate| format!("{rate:.2} Hz")),
            );
        }
        Err(cause) => {
            match Renderer::headless() {
                Ok(renderer) => {
                    report("Adapter", describe_adapter(&renderer.adapter(), renderer.is_software()))
                }
                Err(cause) => report("Adapter", cause),
            }
            report("Window", cause.clone());
            ["Present modes", "Refresh rate"]
                .iter()
                .for_each(|topic| report(topic, "unknown without a window".into()));
        }
    }
    let no_sound = |_| format!("no device could be opened, so games are silent. {}", ADVICE.sound);
    report("Sound", crate::audio::probe().unwrap_or_else(no_sound));
    match probe_pads() {
        None => report("Gamepads", format!("they can't be looked for. {}", ADVICE.pad_service)),
        Some(pads) if pads.is_empty() => report("Gamepads", format!("none. {}", ADVICE.pads)),
        Some(pads) => report("Gamepads", pads.join(", ")),
    }
    report("Network", format!("games use UDP port {}. {}", crate::net::DEFAULT_PORT, ADVICE.firewall));

    let (storage, mut notices) =
        (crate::records::Storage { read_only: true, ..invocation.storage() }, Vec::new());
    let mut settings = storage.settings(invocation.catalogue, &mut notices);
    invocation.override_settings(&mut settings);
    let (config, data) = storage.folders.map(|folders| (folders.config, folders.data)).unzip();
    for (topic, folder, flag) in [
        ("Settings", config, "--data-dir"),
        ("Data", data, "--data-dir"),
        ("Shared scores", settings.shared_folder(), "--shared-scores"),
    ] {
        if let Some(missing) = folder.as_ref().filter(|folder| flag == "--shared-scores" && !folder.is_dir())
        {
            report(
                topic,
                format!("{}: no such folder. Make it, or name another with {flag}", missing.display()),
            );
            continue;
        }
        match folder.map(|folder| store::check_writable(&folder).map(|()| folder)) {
            Some(Ok(folder)) => report(topic, folder.display().to_string()),
            Some(Err(error)) => {
                report(topic, format!("{error}. Make it writable, or name another with {flag}"))
            }
            None => report(topic, format!("no folder. Name one with {flag}")),
        }
    }
    notices.into_iter().for_each(|notice| report("Settings file", notice));
    display.map_err(|_| "the cabinet can't open a window here")?;
    printed
}
