//! Asks before something is thrown away. The harmless answer has the focus.

use super::prelude::*;

type Then = Box<dyn FnOnce(&mut Context) -> Go>;

pub struct Confirm {
    /// The question, what follows from it, and the labels for no and yes.
    words: [&'static str; 4],
    accent: Colour,
    then: Option<Then>,
    menu: Menu<bool>,
}

impl Confirm {
    pub fn new(
        words: [&'static str; 4],
        accent: Colour,
        then: impl FnOnce(&mut Context) -> Go + 'static,
    ) -> Self {
        Self { words, accent, then: Some(Box::new(then)), menu: Menu::new(false) }
    }

    fn items(&self) -> Vec<Item<bool>> {
        let answers = [Item::button(self.words[2], false), Item::button(self.words[3], true)];
        line_up(answers, Rect::new(204.0, 184.0, 110.0, 21.0), Vec2::X * 122.0)
    }
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        match self.menu.handle(&self.items(), event, context) {
            Some((true, _)) => self.then.take().map_or(Go::Back, |then| then(context)),
            None if !event.is_back() => Go::Stay,
            _ => Go::Back,
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::backdrop(list, context.clock, self.accent);
        chrome::panel(list, Rect::new(180.0, 120.0, 280.0, 100.0));
        list.text(self.words[0], vec2(CANVAS.x / 2.0, 134.0), Text::new(self.accent).scale(2.0).centred());
        list.text(self.words[1], vec2(CANVAS.x / 2.0, 162.0), Text::new(SILVER).centred());
        self.menu.draw(&self.items(), list, context);
    }
}
