//! The pacing of whole runs, on a model of a display and its swap chain.

mod figures;
mod model;
mod table;

use super::{Beat, Terms};
use crate::testing::seeds;
use figures::{Figures, WARM_UP};
use model::{Machine, Run, Waits};

const RATES: [f64; 5] = [60.0, 144.0, 240.0, 360.0, 500.0];

fn with_variable_refresh(machine: Machine) -> Machine {
    Machine { is_variable: true, terms: Terms { variable_refresh: true, ..machine.terms }, ..machine }
}

/// Each breaks something that starting late relies on.
fn awkward_machines(images: usize) -> [(&'static str, Machine); 16] {
    let usual = Machine::new(144.0, images);
    [
        ("CPU over a refresh", Machine { cpu: 1.3, ..usual }),
        ("GPU over a refresh", Machine { gpu: 1.3, ..usual }),
        ("GPU over, no nominal rate", Machine { gpu: 1.3, ..usual.said_to_be(None) }),
        ("CPU and GPU 0.8 each", Machine { cpu: 0.8, gpu: 0.8, ..usual }),
        ("CPU and GPU 0.6 each", Machine { cpu: 0.6, gpu: 0.6, ..usual }),
        ("no blank", Machine { waits: Waits::Never, ..usual }),
        ("said to be 143 Hz", usual.said_to_be(Some(143.0))),
        ("said to be 60 Hz", usual.said_to_be(Some(60.0))),
        ("said to be 240 Hz", usual.said_to_be(Some(240.0))),
        ("timers of 1 ms", Machine { timer_grain: 0.001, ..usual }),
        ("timers of 15.6 ms", Machine { timer_grain: 0.015_6, ..usual }),
        ("waking up to 4 ms late", Machine { lateness: 0.004, ..usual }),
        ("5% of wake-ups slow", Machine { slow_wakes: 0.05, ..usual }),
        ("the same, Wayland", Machine { slow_wakes: 0.05, waits: Waits::ForCallback, ..usual }),
        ("presenting takes 0.3", Machine { presenting: 0.3, ..usual }),
        ("variable, setting off", Machine { is_variable: true, long_frames: 0.01, ..usual }),
    ]
}

/// Every rate with every number of images, and what 6,000 frames on it showed once it was `changed`.
fn trials(changed: impl Fn(Machine) -> Machine) -> impl Iterator<Item = (Machine, Figures)> {
    let each = seeds(1, 10).flat_map(|seed| {
        RATES.into_iter().flat_map(move |rate| (2..=4).map(move |images| (seed, rate, images)))
    });
    each.map(move |(seed, rate, images)| {
        let machine = changed(Machine::new(rate, images));
        (machine, Figures::of(machine, 6000.0 / rate, seed))
    })
}

/// Four images show a blank only when three frames are waiting, so now and then they have to.
fn least_fresh(machine: Machine) -> f64 {
    if machine.images == 4 { 0.98 } else { 1.0 }
}

macro_rules! assert_of {
    ($machine:ident, $figures:ident, $holds:expr) => {
        assert!($holds, "{:#?}\n{:#?}", $machine, $figures)
    };
}

#[test]
fn a_cap_above_the_displays_rate_keeps_the_queue_full() {
    for (machine, figures) in trials(|machine| Machine { only_capped: true, ..machine }) {
        assert_of!(machine, figures, figures.median_age > machine.images as f64 - 1.2);
    }
}

#[test]
fn input_is_fresh_at_any_depth_and_no_frame_is_held_for_it() {
    for waits in [Waits::InAcquire, Waits::InPresent, Waits::ForCallback] {
        for (machine, figures) in trials(|machine| Machine { waits, ..machine }) {
            assert_of!(machine, figures, figures.fresh >= least_fresh(machine) && figures.median_age < 1.45);
            assert_of!(machine, figures, figures.held == 0.0 && figures.prompt == 1.0);
        }
    }
}

#[test]
fn with_one_frame_in_twenty_too_long_steps_match_the_screen_and_input_stays_fresh() {
    for (has_nominal_rate, gpu_seconds) in [(true, 0.000_3), (false, 0.000_3), (true, 0.001)] {
        let changed = |machine: Machine| Machine {
            long_frames: 0.05,
            gpu: gpu_seconds * machine.rate,
            ..machine.said_to_be(machine.terms.nominal_rate.filter(|_| has_nominal_rate))
        };
        for (machine, figures) in trials(changed) {
            assert_of!(machine, figures, figures.prompt >= 0.995 && figures.fresh >= least_fresh(machine));
            assert_of!(machine, figures, (figures.speed - 1.0).abs() < 0.001);
        }
    }
}

#[test]
fn a_blank_that_the_system_drops_is_made_up_as_soon_as_it_shows_and_leaves_the_queue_no_deeper() {
    for (machine, figures) in trials(|machine| Machine { dropped: 0.05, ..machine }) {
        // With four images, one more frame has begun by the time that it shows.
        let least_fresh = if machine.images == 4 { 0.93 } else { 1.0 };
        assert_of!(machine, figures, figures.even >= 0.99 && figures.fresh >= least_fresh);
        assert_of!(machine, figures, figures.held < 0.06 && (figures.speed - 1.0).abs() < 0.001);
    }
}

#[test]
fn it_measures_the_true_rate_and_the_depth_for_three_held_frames() {
    for (rate, images) in RATES.into_iter().zip([2, 3, 4, 3, 4]) {
        let mut run = Run::new(Machine::new(rate, images), 1);
        run.until(WARM_UP);
        let Beat::Fixed { rate: measured, depth } = run.pacing.beat() else { panic!("no beat at {rate} Hz") };
        assert!(
            (measured / run.machine.rate - 1.0).abs() < 2e-4 && depth as usize == images - 1,
            "{measured}, {depth}"
        );
        let held = run.frames.windows(2).filter(|pair| (pair[1].shown - pair[0].shown) * rate > 1.5);
        assert_eq!(held.count(), 3);
    }
}

#[test]
fn where_starting_late_cannot_work_nothing_is_worse_than_under_a_plain_cap() {
    for (name, machine) in (2..=4).flat_map(awkward_machines) {
        let [before, after] =
            [true, false].map(|only_capped| Figures::of(Machine { only_capped, ..machine }, 30.0, 1));
        assert!(
            after.held < before.held + 0.015
                && after.median_age < before.median_age + 0.05
                && (after.rate / before.rate - 1.0).abs() < 0.02
                && (after.speed - 1.0).abs() < 0.005,
            "{name}, with {} images: {before:#?} {after:#?}",
            machine.images
        );
    }
}

#[test]
fn frames_that_grow_heavy_are_given_the_time_that_they_need() {
    for (images, [cpu, gpu]) in
        (3..=4).flat_map(|images| [[0.1, 0.8], [0.5, 0.8], [0.7, 0.7], [0.8, 0.8]].map(|work| (images, work)))
    {
        let mut run = Run::new(Machine::new(144.0, images), 1);
        run.until(WARM_UP);
        run.machine = Machine { cpu, gpu, ..run.machine };
        run.until(30.0);
        let (machine, figures) = (run.machine, Figures::since(WARM_UP, &run.frames, run.machine));
        assert_of!(machine, figures, figures.held < 0.01);
    }
}

#[test]
fn it_starts_again_when_the_display_changes_whether_or_not_it_is_told() {
    for (rate, images, is_told) in
        [(60.0, 4, true), (240.0, 2, true), (120.0, 3, false), (165.0, 4, false), (144.0, 2, false)]
    {
        let on = |rate: f64, images| Machine::new(rate, images).said_to_be(is_told.then_some(rate));
        let mut run = Run::new(on(144.0, 4), 1);
        run.until(5.0);
        run.machine = on(rate, images);
        run.until(30.0);
        let (machine, figures) = (run.machine, Figures::since(15.0, &run.frames, run.machine));
        assert_of!(machine, figures, figures.held == 0.0 && figures.prompt == 1.0 && figures.fresh > 0.98);
    }
}

#[test]
fn slow_wake_ups_and_a_slow_present_are_not_taken_for_blanks() {
    for images in 2..=4 {
        let usual = Machine::new(144.0, images);
        for machine in [Machine { slow_wakes: 0.05, ..usual }, Machine { presenting: 0.3, ..usual }] {
            let figures = Figures::of(machine, 30.0, 1);
            assert_of!(machine, figures, figures.prompt >= 0.99 && figures.fresh >= 0.98);
        }
    }
}

#[test]
fn a_slow_gpu_does_not_pass_for_a_display() {
    for gpu in [10.0, 60.0] {
        // With no rate of its own, it shows frames as fast as they are drawn.
        let machine = Machine { is_variable: true, gpu, ..Machine::new(1000.0, 3).said_to_be(None) };
        let mut run = Run::new(machine, 1);
        for tenths in 4..200 {
            run.until(f64::from(tenths) / 10.0);
            assert_eq!(run.pacing.beat(), Beat::Unseen);
        }
    }
}

#[test]
fn after_a_stall_it_catches_up_a_quarter_of_a_second_and_goes_on_as_before() {
    let mut run = Run::new(Machine::new(144.0, 3), 1);
    run.until(WARM_UP);
    let stalled_at = run.frames.len();
    run.now += 600.0;
    run.until(620.0);
    assert_eq!(run.frames[stalled_at].step, 0.25);
    let (machine, figures) = (run.machine, Figures::since(610.0, &run.frames, run.machine));
    assert_of!(machine, figures, figures.held == 0.0 && figures.prompt == 1.0 && figures.fresh == 1.0);
}

#[test]
fn a_cap_under_the_displays_rate_is_kept() {
    let dropping = Machine { dropped: 0.01, ..Machine::new(144.0, 2) };
    let cases = [
        (Machine::new(144.0, 3), 100.0),
        (with_variable_refresh(Machine::new(144.0, 3)), 100.0),
        (dropping, 141.0),
    ];
    for (machine, cap) in cases {
        let machine = Machine { terms: Terms { cap: Some(cap), ..machine.terms }, ..machine };
        let figures = Figures::of(machine, 20.0, 1);
        assert_of!(machine, figures, (-1.0..0.1).contains(&(figures.rate - cap)) && figures.fresh == 1.0);
    }
}

#[test]
fn variable_refresh_runs_just_under_the_top_rate_with_an_empty_queue() {
    for (machine, figures) in trials(with_variable_refresh) {
        assert_of!(
            machine,
            figures,
            (0.96..0.98).contains(&(figures.rate / machine.rate)) && figures.worst_age < 0.5
        );
        // No step can foresee what its own frame will cost, and that is all that it is out by.
        let spread = 2.0 * machine.variation * (machine.cpu + machine.gpu) / machine.rate;
        assert_of!(machine, figures, figures.worst_error < 1.2 * spread);
    }
}

#[test]
fn variable_refresh_steps_by_real_time_through_long_frames() {
    for (machine, figures) in
        trials(|machine| Machine { long_frames: 0.05, variation: 0.0, ..with_variable_refresh(machine) })
    {
        // The frame after a long one follows at the top rate, so the step that makes it up is 3% of a refresh short.
        assert_of!(machine, figures, figures.prompt >= 0.94 && figures.fresh == 1.0);
        assert_of!(machine, figures, (figures.speed - 1.0).abs() < 0.001);
    }
}
