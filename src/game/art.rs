//! Gathers a game's sprites, and checks that it has every one that it names.

use super::{CampaignFiles, Cartridge, KINDS_FILE};
use crate::draw::{Studio, palette};
use crate::json::{Document, Mistake};
use serde_json::Value;

impl Cartridge {
    /// All of its art.
    pub(crate) fn studio(&self) -> Result<Studio, String> {
        let mut studio = self.first_studio()?;
        self.finish_studio(&mut studio)?;
        Ok(studio)
    }

    /// Without the art that it leaves for later.
    pub(crate) fn first_studio(&self) -> Result<Studio, String> {
        let mut studio = Studio::new(self.info.sprites).map_err(|cause| self.about_sprites(&cause))?;
        (self.paint)(&mut studio);
        if studio.frames("logo").is_empty() {
            let (accent, dark, light) = (self.info.accent, palette::INK, palette::WHITE);
            let ramp = [accent.mix(dark, 0.6), accent.mix(dark, 0.2), accent, accent.mix(light, 0.6)];
            studio.add("logo", [studio.lettering(&self.info.title.to_uppercase(), ramp)]);
        }
        Ok(studio)
    }

    pub(crate) fn finish_studio(&self, studio: &mut Studio) -> Result<(), String> {
        studio.finish();
        let mut names = self.info.handles.iter().map(|sprite| sprite.name());
        (names.try_for_each(|name| check_name(studio, name)))
            .and_then(|()| check_kinds(studio, &Document::parse(KINDS_FILE, self.info.kinds)?))
            .and_then(|()| {
                self.info.campaign.map_or(Ok(()), |_| CampaignFiles::shipped(self)?.check_sprites(studio))
            })
            .map_err(|cause| self.about_sprites(&cause))
    }

    fn about_sprites(&self, cause: &str) -> String {
        format!("{}'s sprites: {cause}", self.info.title)
    }
}

impl CampaignFiles {
    pub fn check_sprites(&self, studio: &Studio) -> Result<(), String> {
        self.stages.iter().chain([&self.kinds]).try_for_each(|file| check_kinds(studio, file))
    }
}

/// Fails with the line of the first name that is neither in `studio` nor the cabinet's.
pub fn check_kinds(studio: &Studio, kinds: &Document) -> Result<(), String> {
    check_value(studio, &kinds.value, false).map_err(|mistake| kinds.explain("kinds", mistake))
}

fn check_value(studio: &Studio, json: &Value, names_sprites: bool) -> Result<(), Mistake> {
    match json {
        Value::String(name) if names_sprites => check_name(studio, name).map_err(Mistake::new),
        Value::Array(items) => items.iter().enumerate().try_for_each(|(place, item)| {
            check_value(studio, item, names_sprites).map_err(|mistake| mistake.within(place))
        }),
        Value::Object(fields) => fields.iter().try_for_each(|(key, field)| {
            let names_sprites =
                key.ends_with("sprite") || (key == "variants" && fields.contains_key("sprite"));
            check_value(studio, field, names_sprites).map_err(|mistake| mistake.within(key))
        }),
        _ => Ok(()),
    }
}

fn check_name(studio: &Studio, name: &str) -> Result<(), String> {
    studio.sprite(name).or_else(|_| Studio::shared()?.sprite(name)).map(drop)
}
