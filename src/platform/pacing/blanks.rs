//! When the display's vertical blanks fall, worked out from sightings of a few of them.
//!
//! It is a Kalman filter that fits a straight line to them. Its variances are in units of one sighting's.

/// The period's variance at first, and what each refresh adds to it, so that it can follow a slow change.
const FIRST_VARIANCE: f64 = 0.01;
const WANDER: f64 = 1e-11;
/// The least that a sighting moves the phase or the scatter by, as a share of how far off it is.
const LEAST_GAIN: f64 = 0.06;
/// In seconds.
const FIRST_SCATTER: f64 = 0.000_2;
/// A sighting is a stray if it is further from the line than this many scatters plus this share of a period.
const STRAY_SCATTERS: f64 = 3.0;
const LEAST_STRAY: f64 = 0.02;
/// One that comes more than this share of a period before a blank is a late one of the blank before.
const EARLIEST: f64 = 0.25;
/// How unsure of a blank's time we may be, in periods, and the most seconds to go without a sighting.
const MOST_DOUBT: f64 = 0.04;
const LONGEST_UNSEEN: f64 = 5.0;

/// Blanks are numbered from the first that was seen.
#[derive(Debug)]
pub struct Blanks {
    pub period: f64,
    /// The last blank that was seen, and when the line says that it would be.
    number: i64,
    time: f64,
    /// How far from the line sightings fall, on average.
    pub scatter: f64,
    /// Whether the last one fell much further off than that.
    pub was_stray: bool,
    time_variance: f64,
    covariance: f64,
    period_variance: f64,
}

impl Blanks {
    pub fn new(seen: f64, period: f64) -> Self {
        Self {
            period,
            number: 0,
            time: seen,
            scatter: FIRST_SCATTER,
            was_stray: false,
            time_variance: 1.0,
            covariance: 0.0,
            period_variance: FIRST_VARIANCE,
        }
    }

    pub fn time_of(&self, number: i64) -> f64 {
        // A thread wakes late and never early, so the blank itself is at the early edge of the scatter.
        self.time - 2.0 * self.scatter + (number - self.number) as f64 * self.period
    }

    /// The last blank before `time`.
    pub fn before(&self, time: f64) -> i64 {
        ((time - self.time_of(0)) / self.period).floor() as i64
    }

    /// Learns from a wait that a blank ended at `time`, and says which blank that was.
    pub fn see(&mut self, time: f64) -> i64 {
        // A stray is far likelier to be late than early, and says little about the line.
        let usual = (STRAY_SCATTERS * self.scatter / self.period + LEAST_STRAY).min(0.5);
        let refreshes = ((time - self.time) / self.period + usual.max(EARLIEST)).floor().max(0.0);
        let expected = self.time + refreshes * self.period;
        let error = (time - expected).clamp(-usual * self.period, usual * self.period);
        let time_variance = self.variance_after(refreshes);
        let covariance = self.covariance + refreshes * self.period_variance;
        let [time_gain, period_gain] = [time_variance, covariance].map(|part| part / (time_variance + 1.0));

        self.was_stray = (time - expected).abs() > usual * self.period;
        self.number += refreshes as i64;
        self.time = expected + error * time_gain.max(LEAST_GAIN);
        self.period += error * period_gain;
        self.scatter += (error.abs() - self.scatter) * LEAST_GAIN;
        (self.time_variance, self.covariance) = (time_gain, period_gain);
        self.period_variance += refreshes * WANDER - period_gain * covariance;
        self.number
    }

    /// Whether blank `number` is too far from the last sighting to be sure of.
    pub fn is_in_doubt(&self, number: i64) -> bool {
        let refreshes = (number - self.number) as f64;
        refreshes * self.period > LONGEST_UNSEEN
            || self.scatter * self.variance_after(refreshes).sqrt() > MOST_DOUBT * self.period
    }

    fn variance_after(&self, refreshes: f64) -> f64 {
        self.time_variance + refreshes * (2.0 * self.covariance + refreshes * self.period_variance)
    }
}
