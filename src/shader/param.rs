//! A number that an effect or a material lets people set: `//#param glow 0.5 0..1 How far light spills`.

use super::{Effect, Source, is_identifier};
use std::collections::BTreeMap;

/// What people have set, by [`Param::key`].
pub type Values = BTreeMap<String, f64>;

const FORM: &str = "write it as //#param NAME DEFAULT LOW..HIGH, and then any description";
/// A slider has at least this many steps, unless it names their size.
const FEWEST_STEPS: f64 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// `OWNER.NAME`, where the owner is an effect or a material.
    pub key: String,
    pub default: f64,
    pub low: f64,
    pub high: f64,
    step: f64,
    /// What its steps are counted from.
    origin: f64,
    /// If its values have names, those of 0, 1 and so on.
    pub choices: Vec<String>,
    pub about: String,
}

impl Param {
    /// In one file.
    pub const MOST: usize = 32;

    /// Those that `source` declares, in its order.
    pub fn all_in(owner: &str, source: &Source) -> Result<Vec<Self>, String> {
        let mut params: Vec<Self> = Vec::new();
        for (line, words) in source.directives("param") {
            let param = Self::parse(owner, words).map_err(|cause| source.mistake(line, cause))?;
            if params.iter().any(|earlier| earlier.key == param.key) {
                return Err(source.mistake(line, format!("{} is declared twice", param.name())));
            }
            if params.len() == Self::MOST {
                return Err(
                    source.mistake(line, format!("it is past the limit of {} parameters", Self::MOST))
                );
            }
            params.push(param);
        }
        Ok(params)
    }

    /// Those of `effects`, and then `others`. An effect that runs twice has one set.
    pub fn of_all(effects: &[Effect], others: Vec<Self>) -> Vec<Self> {
        let mut params: Vec<Self> = Vec::new();
        for param in effects.iter().flat_map(|effect| effect.params.clone()).chain(others) {
            if params.iter().all(|earlier| earlier.key != param.key) {
                params.push(param);
            }
        }
        params
    }

    fn parse(owner: &str, words: &str) -> Result<Self, String> {
        let words: Vec<&str> = words.split_whitespace().collect();
        let [name, default, range, rest @ ..] = &words[..] else { return Err(FORM.into()) };
        if !is_identifier(name) {
            return Err("a parameter's name is an ASCII letter, and then letters, digits and _".into());
        }
        let key = format!("{owner}.{name}");
        if range.contains('|') {
            let (choices, about) = (range.split('|').map(String::from).collect::<Vec<_>>(), rest.join(" "));
            let place = choices.iter().position(|choice| choice == default);
            let default = place.ok_or(format!("{default} isn't one of {range}"))? as f64;
            let high = (choices.len() - 1) as f64;
            return Ok(Self { key, default, low: 0.0, high, step: 1.0, origin: 0.0, choices, about });
        }
        let (low, high) = range.split_once("..").ok_or(FORM)?;
        let (default, low, high) = (number(default)?, number(low)?, number(high)?);
        if low >= high || !(low..=high).contains(&default) {
            return Err(format!(
                "{name} must go from low to high, with its default of {default} in that range"
            ));
        }
        let (step, origin, about) = match rest {
            ["by", step, about @ ..] if number(step).is_ok() => (number(step)?, low, about),
            _ => (round_step((high - low) / FEWEST_STEPS), 0.0, rest),
        };
        if step <= 0.0 {
            return Err(format!("{name} must go by steps of more than 0"));
        }
        Ok(Self { key, choices: Vec::new(), default, low, high, step, origin, about: about.join(" ") })
    }

    pub fn owner(&self) -> &str {
        self.key.rsplit_once('.').map_or("", |(owner, _)| owner)
    }

    pub fn name(&self) -> &str {
        self.key.rsplit_once('.').map_or("", |(_, name)| name)
    }

    /// A value that was set for an earlier range is held to today's.
    pub fn value(&self, values: &Values) -> f64 {
        values.get(&self.key).map_or(self.default, |value| value.clamp(self.low, self.high))
    }

    /// The name of its value, if they have names.
    pub fn choice(&self, values: &Values) -> Option<&str> {
        self.choices.get(self.value(values).round() as usize).map(String::as_str)
    }

    /// Where its value lies, from 0 to 1.
    pub fn share(&self, values: &Values) -> f32 {
        ((self.value(values) - self.low) / (self.high - self.low)) as f32
    }

    pub fn set_share(&self, values: &mut Values, share: f32) {
        self.set(values, self.low + (self.high - self.low) * f64::from(share));
    }

    /// A number stops at its ends, and a choice wraps round.
    pub fn nudge(&self, values: &mut Values, steps: i32) {
        let value = self.value(values) + self.step * f64::from(steps);
        self.set(values, if self.choices.is_empty() { value } else { value.rem_euclid(self.high + 1.0) });
    }

    /// Sets the nearest whole step, or an end.
    fn set(&self, values: &mut Values, value: f64) {
        let is_inside = self.low < value && value < self.high;
        let steps = ((value - self.origin) / self.step).round();
        let stepped = if is_inside { self.origin + steps * self.step } else { value };
        // By way of a shader's own digits, so that 0.3 isn't stored as 0.30000000000000004.
        let short = (stepped as f32).to_string().parse().unwrap_or(stepped);
        let short = if short.abs() < self.step * 1e-6 { 0.0 } else { short };
        values.insert(self.key.clone(), short.clamp(self.low, self.high));
    }

    /// The values that `NAME=VALUE` gives to `params`. A name without its owner means each of that name.
    pub fn assign(params: &[Self], name: &str, value: &str) -> Result<Values, String> {
        let named: Vec<&Self> =
            params.iter().filter(|param| param.key == name || param.name() == name).collect();
        if named.is_empty() {
            let keys: Vec<&str> = params.iter().map(|param| &*param.key).collect();
            let known = if keys.is_empty() { "The effects in use have none".into() } else { keys.join(", ") };
            let lead = if keys.is_empty() { "" } else { "The parameters are " };
            return Err(format!("there is no parameter called '{name}'. {lead}{known}"));
        }
        named.into_iter().map(|param| Ok((param.key.clone(), param.read(value)?))).collect()
    }

    fn read(&self, word: &str) -> Result<f64, String> {
        let Self { key, low, high, choices, .. } = self;
        let chosen =
            choices.iter().position(|choice| choice.eq_ignore_ascii_case(word)).map(|place| place as f64);
        chosen.or(word.parse().ok().filter(|number| (*low..=*high).contains(number))).ok_or_else(|| {
            let range =
                if choices.is_empty() { format!("from {low} to {high}") } else { choices.join(" or ") };
            format!("{key} is {range}, so it can't be '{word}'")
        })
    }
}

/// One that a shader can hold.
fn number(word: &str) -> Result<f64, String> {
    word.parse()
        .ok()
        .filter(|&number: &f64| (number as f32).is_finite())
        .ok_or(format!("'{word}' isn't a number: {FORM}"))
}

/// The largest of 1, 2 and 5 times a power of ten that is at most `most`.
fn round_step(most: f64) -> f64 {
    let most = most * (1.0 + 1e-9);
    let power = libm::pow(10.0, libm::log10(most).floor());
    [5.0, 2.0].into_iter().map(|digit| digit * power).find(|step| *step <= most).unwrap_or(power)
}
