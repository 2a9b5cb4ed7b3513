//! Where a path really leads.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// Links that go round in a circle have to be given up on somewhere.
const MOST_LINKS: u32 = 40;

/// `path` with every link followed, whether or not there is anything at the end of it yet.
pub fn resolve(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    follow(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), &mut real, &mut 0);
    real
}

fn follow(path: &Path, real: &mut PathBuf, links: &mut u32) {
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = real.pop(),
            _ => real.push(part),
        }
        if *links < MOST_LINKS
            && let Ok(target) = fs::read_link(&real)
        {
            *links += 1;
            real.pop();
            follow(&target, real, links);
        }
    }
}

/// Whether writing to one would replace the other, however they are spelt. Pipes and devices never clash.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    if is_special(one) || is_special(other) {
        return false;
    }
    let [one, other] = [one, other].map(resolve);
    if one.exists() || other.exists() {
        same_file::is_same_file(one, other).unwrap_or(false)
    } else if cfg!(any(windows, target_os = "macos")) {
        one.as_os_str().eq_ignore_ascii_case(other)
    } else {
        one == other
    }
}

/// Whether something is there that isn't an ordinary file: a folder, a pipe or a device.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|existing| !existing.is_file())
}
