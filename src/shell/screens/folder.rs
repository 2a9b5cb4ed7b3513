//! Choosing the folder through which scores are shared.

use super::prelude::*;

const FIELD: Rect = Rect::new(96.0, 170.0, 448.0, 21.0);
const LONGEST_PATH: usize = 1024;
const ABOUT: &str = "Choose a folder that you and your friends sync, with Syncthing, Dropbox or a network drive. Your \
    top-ten scores are put there, and theirs are listed once their replays have been played through.";

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Share,
    Stop,
    Cancel,
}

pub struct FolderEntry {
    typed: String,
    menu: Menu<Command>,
}

impl FolderEntry {
    pub fn new(context: &Context) -> Self {
        Self {
            typed: context.records.settings.shared_folder.clone().unwrap_or_default(),
            menu: Menu::new(Command::Share),
        }
    }

    fn items(&self) -> Vec<Item<Command>> {
        let is_whole = crate::store::expand_home(self.typed.trim()).is_absolute();
        let items = [
            Item::button("Share", Command::Share)
                .disabled_if(!is_whole, "Type the folder's whole path first"),
            Item::button("Stop sharing", Command::Stop),
            Item::button("Cancel", Command::Cancel),
        ];
        lay_out(items, Rect::new(152.0, 206.0, 106.0, 21.0), Vec2::X * 115.0)
    }
}

impl Screen for FolderEntry {
    fn name(&self) -> &'static str {
        "folder"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let folder = match event {
            Event::Dropped(path) => {
                self.typed = path.display().to_string();
                return Transition::Stay;
            }
            Event::Press(press) if press.trigger == Trigger::Backspace => {
                self.typed.pop();
                return Transition::Stay;
            }
            Event::Press(Press { text: Some(text), command: false, .. })
                if !text.contains(char::is_control) =>
            {
                if self.typed.len() < LONGEST_PATH {
                    self.typed.push_str(text);
                }
                return Transition::Stay;
            }
            _ => match self.menu.handle(&self.items(), event, context) {
                Some((Command::Share, _)) if !crate::store::expand_home(self.typed.trim()).is_dir() => {
                    context.notices.say("There is no such folder. Check the spelling, or make it first");
                    context.play_sound("refuse");
                    return Transition::Stay;
                }
                Some((Command::Share, _)) => Some(self.typed.trim().to_owned()),
                Some((Command::Stop, _)) => None,
                None if !event.is_back() => return Transition::Stay,
                _ => return Transition::Back,
            },
        };
        context.records.change_settings(|settings| settings.shared_folder = folder);
        Transition::Back
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Shared scores", SKY);
        chrome::panel(list, Rect::new(80.0, 96.0, 480.0, 146.0));
        list.paragraph(ABOUT, vec2(FIELD.min.x, 110.0), FIELD.size().x, Text::new(SILVER));
        let how = if context.takes_drops {
            "Type its path, or drop the folder on this window."
        } else {
            "Type its path."
        };
        list.text(how, FIELD.min - Vec2::Y * 16.0, Text::new(SILVER));
        list.panel(FIELD, INK, AMBER);
        // The end of a long path is the part being typed.
        let fits = |&start: &usize| list.text_width(&self.typed[start..]) < FIELD.size().x - 20.0;
        let start =
            self.typed.char_indices().map(|(start, _)| start).rev().take_while(fits).last().unwrap_or(0);
        let width = list.text(&self.typed[start..], FIELD.min + 7.0, Text::new(WHITE));
        if context.clock.fract() < 0.6 {
            list.rect(Rect::new(FIELD.min.x + 8.0 + width, FIELD.min.y + 5.0, 1.0, 11.0), AMBER);
        }
        self.menu.draw(&self.items(), list, context);
    }

    fn wants_key(&self, _: &Press, _: &Context) -> bool {
        true
    }
}
