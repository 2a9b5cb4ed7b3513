//! Reading JSON with messages that a person can act on.

use serde::de::DeserializeOwned;
use serde_json::Value;

const MOST_VALUES: usize = 500_000;

/// Parses `text`. An error gives the line, the key and the cause, and each unknown key adds a warning.
pub fn read<T: DeserializeOwned>(text: &str, warnings: &mut Vec<String>) -> Result<T, String> {
    // In memory a value can take hundreds of times the bytes that it does in a file.
    if text.len() > MOST_VALUES
        && text.bytes().filter(|byte| matches!(byte, b',' | b'{' | b'[')).count() > MOST_VALUES
    {
        return Err(format!("it is past the limit of {MOST_VALUES} JSON values"));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let mut warn = |key: serde_ignored::Path| warnings.push(format!("unknown key \"{key}\" is ignored"));
    let value = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut reader, &mut warn))
        .map_err(|error| explain(error.inner(), Some(error.path().to_string()).filter(|key| key != ".")))?;
    reader.end().map_err(|error| explain(&error, None))?;
    Ok(value)
}

/// The line and the cause, with the key if it is known.
pub fn explain(error: &serde_json::Error, key: Option<String>) -> String {
    let message = error.to_string();
    let cause = in_plain_words(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
    match key {
        _ if error.is_eof() => format!("line {}: the file ends too soon", error.line()),
        Some(key) if !error.is_syntax() => format!("line {}: {key}: {cause}", error.line()),
        _ => format!("line {}: {cause}", error.line()),
    }
}

/// Serde names Rust's types, which mean nothing to someone who edits a map.
fn in_plain_words(cause: &str) -> String {
    match cause.rsplit_once(", expected ") {
        Some((found, "f32" | "f64")) => format!("{found}, expected a number"),
        Some((found, "i32" | "i64")) => format!("{found}, expected a whole number"),
        Some((found, "u32" | "u64" | "usize")) => format!("{found}, expected a whole number, from 0"),
        _ if cause == "recursion limit exceeded" => {
            "it is past the limit of 128 levels of nesting".to_owned()
        }
        _ => cause.to_owned(),
    }
}

/// Why a stored file can't be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was written by a newer Coinop (format version {0})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl From<String> for Unreadable {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

/// The two keys that every stored file starts with.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, expecting = "a JSON object")]
struct Stamp {
    format: String,
    version: u64,
}

/// A kind of file that the cabinet stores.
pub trait Stored: serde::Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u64;
    /// People edit it: it is indented, and may go without its stamp.
    const FOR_PEOPLE: bool = false;

    fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Stamped<'a, T> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            contents: &'a T,
        }
        let stamped = Stamped { format: Self::FORMAT, version: Self::VERSION, contents: self };
        let write = if Self::FOR_PEOPLE { serde_json::to_string_pretty } else { serde_json::to_string };
        write(&stamped).expect("our own types have string keys") + "\n"
    }

    /// Whether `text` says that it is a file of this kind.
    fn is_named_in(text: &str) -> bool {
        read(text, &mut Vec::new()).is_ok_and(|stamp: Stamp| stamp.format == Self::FORMAT)
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let stamp: Stamp = read(text, &mut Vec::new())?;
        if stamp.format != Self::FORMAT && !(Self::FOR_PEOPLE && stamp.format.is_empty()) {
            let found = if stamp.format.is_empty() { "missing" } else { &stamp.format };
            return Err(format!("it is not a {} file: its \"format\" is {found}", Self::FORMAT).into());
        }
        if stamp.version > Self::VERSION {
            return Err(Unreadable::Newer(stamp.version));
        }
        Ok(read(text, &mut Vec::new())?)
    }
}

/// Sixteen hex digits that depend on a value's meaning, not on its layout or the order of its keys.
pub fn digest(value: &Value) -> String {
    fn add(value: &Value, sum: &mut crate::sim::Checksum) {
        match value {
            Value::Null => _ = sum.whole(0_u8),
            Value::Bool(flag) => _ = sum.whole(1_u8).whole(*flag),
            Value::Number(number) => {
                // 1 and 1.0 are the same, but a generator's state needs all of its 64 bits.
                let large = number.as_u64().filter(|whole| whole >> 53 != 0);
                sum.whole(large.unwrap_or((number.as_f64().unwrap_or(0.0) + 0.0).to_bits()));
            }
            Value::String(text) => _ = sum.bytes(text.as_bytes()),
            Value::Array(items) => {
                items.iter().for_each(|item| add(item, sum));
                sum.whole(items.len() as u64);
            }
            Value::Object(fields) => {
                let mut fields: Vec<_> = fields.iter().collect();
                fields.sort_by_key(|(key, _)| *key);
                fields.into_iter().for_each(|(key, field)| add(field, sum.bytes(key.as_bytes())));
            }
        }
    }
    let mut sum = crate::sim::Checksum::default();
    add(value, &mut sum);
    sum.to_string()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn a_value_of_the_wrong_kind_gets_its_line_its_key_and_plain_words() {
        let text = "{\n\"speed\": \"fast\"}";
        assert_eq!(
            super::read::<BTreeMap<String, f64>>(text, &mut Vec::new()).unwrap_err(),
            "line 2: speed: invalid type: string \"fast\", expected a number"
        );
        assert_eq!(
            super::read::<u32>("-1", &mut Vec::new()).unwrap_err(),
            "line 1: invalid value: integer `-1`, expected a whole number, from 0"
        );
    }
}
