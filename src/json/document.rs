//! JSON that a run carries, and that somebody may have typed.

use super::Mistake;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

/// It is stored as its value alone. Until then it remembers its file, to say where a mistake is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Document {
    pub value: Value,
    #[serde(skip)]
    file: Option<Arc<File>>,
}

#[derive(Debug)]
struct File {
    name: String,
    text: String,
}

impl Document {
    pub fn parse(name: &str, text: &str) -> Result<Self, String> {
        let value = super::read(text, &mut Vec::new()).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(Self { value, file: Some(Arc::new(File { name: name.to_owned(), text: text.to_owned() })) })
    }

    /// The file, line, key and cause. Without a file, `what` names it.
    pub fn explain(&self, what: &str, mistake: Mistake) -> String {
        let place = match &self.file {
            Some(file) => format!("{}: line {}", file.name, mistake.line_in(&file.text)),
            None => what.to_owned(),
        };
        format!("{place}: {}", mistake.with_names(&self.value))
    }
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        super::digest(&self.value) == super::digest(&other.value)
    }
}
