//! Choosing the folder through which scores are shared.

use super::field::Field;
use super::prelude::*;
use crate::shell::Clipboard;

const FIELD: Rect = Rect::new(96.0, 170.0, 448.0, 21.0);
const ABOUT: &str = "Choose a folder that you and your friends sync, with Syncthing, Dropbox or a network drive. Your \
    top-ten scores are put there, and theirs are listed once their replays have been played through.";

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Share,
    Stop,
    Paste,
    Back,
}

pub struct FolderEntry {
    typed: Field,
    menu: Menu<Command>,
}

impl FolderEntry {
    pub fn new(context: &Context) -> Self {
        Self {
            typed: Field::of(context.records.settings.shared_folder.clone().unwrap_or_default()),
            menu: Menu::new(Command::Share),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Command>> {
        let is_whole = crate::store::expand_home(self.typed.text.trim()).is_absolute();
        let items = [
            Item::button("Share", Command::Share)
                .disabled_if(!is_whole, "Type the folder's whole path first"),
            Item::button("Stop sharing", Command::Stop)
                .disabled_if(context.records.settings.shared_folder.is_none(), "Nothing is being shared"),
            Item::button("Paste", Command::Paste),
            Item::button("Back", Command::Back),
        ];
        lay_out(items, Rect::new(FIELD.min.x, 206.0, 106.0, 21.0), Vec2::X * 114.0)
    }
}

impl Screen for FolderEntry {
    fn name(&self) -> &'static str {
        "folder"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let folder = match event {
            Event::Dropped(path) => {
                self.typed.text = path.display().to_string();
                return Transition::Stay;
            }
            _ if self.typed.handle(event) => return Transition::Stay,
            _ => match self.menu.handle(&self.items(context), event, context) {
                Some((Command::Share, _)) if !crate::store::expand_home(self.typed.text.trim()).is_dir() => {
                    context.notices.say("There is no such folder. Check the spelling, or make it first");
                    context.play_sound("refuse");
                    return Transition::Stay;
                }
                Some((Command::Share, _)) => Some(self.typed.text.trim().to_owned()),
                Some((Command::Stop, _)) => None,
                Some((Command::Paste, _)) => {
                    // Without a keyboard, there is no other way to be rid of the last path.
                    (self.typed, context.clipboard) =
                        (Field::offering(self.typed.text.clone()), Some(Clipboard::Paste));
                    return Transition::Stay;
                }
                None if !event.is_back() => return Transition::Stay,
                _ => return Transition::Back,
            },
        };
        context.records.change_settings(|settings| settings.shared_folder = folder);
        Transition::Back
    }

    fn advance(&mut self, _: f32, context: &mut Context) -> Transition {
        context.pasted.take().into_iter().for_each(|text| self.typed.add(&text));
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Shared scores", SKY);
        chrome::panel(list, Rect::new(80.0, 96.0, 480.0, 146.0));
        list.paragraph(ABOUT, vec2(FIELD.min.x, 110.0), FIELD.size().x, Text::new(SILVER));
        let how = if context.takes_drops {
            "Type or paste its path, or drop the folder on this window."
        } else {
            "Type or paste its path."
        };
        list.text(how, FIELD.min - Vec2::Y * 16.0, Text::new(SILVER));
        self.typed.draw(list, FIELD, Some(context.clock));
        self.menu.draw(&self.items(context), list, context);
        chrome::footer(
            list,
            context,
            &[Hint::CHOOSE, Hint::new(&hints::shortcut('V'), "", "Paste"), Hint::BACK],
        );
    }

    fn wants_key(&self, _: &Press, _: &Context) -> bool {
        true
    }
}
