//! The figures of `docs/pacing.md`, and more.

use super::figures::Figures;
use super::model::{Machine, Waits};
use super::{RATES, awkward_machines, with_variable_refresh};

type Change = fn(Machine) -> Machine;

const SECONDS: f64 = 120.0;

fn print_row(name: &str, machine: Machine) {
    let [before, after] =
        [true, false].map(|only_capped| Figures::of(Machine { only_capped, ..machine }, SECONDS, 1));
    let shares = [after.prompt, after.even, after.fresh, before.held, after.held];
    let [prompt, even, fresh, held_before, held] = shares.map(|share| share * 100.0);
    println!(
        "| {name:<28} | {:3.0} | {} | {prompt:6.2} | {even:6.2} | {:.2} | {:.2} | {:.2} | {fresh:6.2} | {held_before:5.2} | {held:5.2} | {:5.1} | {:.4} |",
        machine.rate,
        machine.images,
        before.median_age,
        after.median_age,
        after.worst_age,
        after.rate,
        after.speed
    );
}

#[test]
#[ignore = "prints a table"]
fn pacing_table() {
    println!(
        "| Case | Hz | Images | Prompt % | Even % | Age, capped | Age | Worst age | Fresh % | Held %, capped | Held % | Rate | Speed |"
    );
    let cases: [(&str, Change); 12] = [
        ("no misses", |machine| machine),
        ("5% long frames", |machine| Machine { long_frames: 0.05, ..machine }),
        ("5% dropped", |machine| Machine { dropped: 0.05, ..machine }),
        ("1% dropped", |machine| Machine { dropped: 0.01, ..machine }),
        ("5% long, 1 ms late", |machine| Machine { long_frames: 0.05, lateness: 0.001, ..machine }),
        ("5% long, GPU 1 ms", |machine| Machine { long_frames: 0.05, gpu: 0.001 * machine.rate, ..machine }),
        ("5% long, no nominal rate", |machine| Machine { long_frames: 0.05, ..machine }.said_to_be(None)),
        ("5% long, GL", |machine| Machine { long_frames: 0.05, waits: Waits::InPresent, ..machine }),
        ("2.5% of each, Wayland", |machine| Machine {
            long_frames: 0.025,
            dropped: 0.025,
            waits: Waits::ForCallback,
            ..machine
        }),
        ("variable", with_variable_refresh),
        ("variable, 5% long", |machine| Machine { long_frames: 0.05, ..with_variable_refresh(machine) }),
        ("variable, 1% dropped", |machine| Machine { dropped: 0.01, ..with_variable_refresh(machine) }),
    ];
    for (name, vary) in cases {
        for images in 2..=4 {
            RATES.into_iter().for_each(|rate| print_row(name, vary(Machine::new(rate, images))));
        }
    }
    for images in 2..=4 {
        awkward_machines(images).into_iter().for_each(|(name, machine)| print_row(name, machine));
    }
}
