//! Asks before something is thrown away. The harmless answer has the focus.

use super::prelude::*;
use crate::shell::route::Question;

pub struct Confirm {
    question: Question,
    menu: Menu<bool>,
}

impl Confirm {
    pub fn new(question: Question) -> Self {
        Self { question, menu: Menu::new(false) }
    }

    fn items(&self) -> Vec<Item<bool>> {
        let answers = [Item::button(self.question.no, false), Item::button(self.question.yes, true)];
        lay_out(answers, Rect::new(204.0, 192.0, 110.0, 21.0), Vec2::X * 122.0)
    }
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        match self.menu.handle(&self.items(), event, context) {
            Some((true, _)) => self.question.on_yes.take().map_or(Transition::Back, |on_yes| on_yes(context)),
            None if !event.is_back() => Transition::Stay,
            _ => Transition::Back,
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Question { heading, ref consequence, accent, .. } = self.question;
        chrome::backdrop(list, context.clock, accent);
        chrome::panel(list, Rect::new(140.0, 120.0, 360.0, 108.0));
        list.text(heading, vec2(CANVAS.x / 2.0, 134.0), Text::new(accent).scale(2.0).centred());
        let tops = if consequence.lines().count() > 2 { &[155.0, 166.0, 177.0][..] } else { &[160.0, 172.0] };
        for (line, &top) in consequence.lines().zip(tops) {
            list.text(line, vec2(CANVAS.x / 2.0, top), Text::new(SILVER).centred());
        }
        self.menu.draw(&self.items(), list, context);
        chrome::footer(list, context, &[Hint::CHOOSE, Hint::BACK.to(self.question.no)]);
    }
}
