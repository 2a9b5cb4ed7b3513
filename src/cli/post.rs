//! `--post` and `--post-param`.

use super::{Failure, Outcome};
use crate::assets::AssetLoader;
use crate::shader::{Chain, Language, Link, Param, Shaders, Values};

/// Reads `NAME=VALUE`.
pub fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.rsplit_once('=').ok_or("expected a name and a value, like glow=0.5")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// Refuses what can't be a chain at all. A mistake inside a file is for the window to show, so that it can be mended live.
pub fn check(chain: &Chain) -> Outcome {
    chain.check_length().map_err(Failure::Usage)?;
    for link in &chain.links {
        match link {
            Link::File(path) if path.extension().is_none() && !path.exists() => {
                return Err(Failure::Usage(format!(
                    "there is no effect called '{}'. {}",
                    path.display(),
                    Chain::usage()
                )));
            }
            _ => Language::of(&link.source(&Shaders::default())?)?,
        };
    }
    Ok(())
}

/// What `assignments` set, among the parameters of the shaders that `loader` finds.
pub fn values(assignments: &[(String, String)], loader: AssetLoader) -> Result<Values, Failure> {
    let (params, mut values) = (loader.params()?, Values::new());
    for (name, value) in assignments {
        values.extend(Param::assign(&params, name, value).map_err(Failure::Usage)?);
    }
    Ok(values)
}
