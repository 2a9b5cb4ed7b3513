//! Picture effects: a chain of them, and their sliders, beside a game that shows what they do.

use super::demo::Demo;
use super::prelude::*;
use crate::shader::{BUILT_IN_EFFECTS, Chain, Link, Param};
use crate::shell::Sliders;

const PANEL: Rect = Rect::new(384.0, 4.0, 252.0, 352.0);
/// The whole game, in what the panel leaves.
const PREVIEW: Rect = Rect::new(6.0, 76.0, 368.0, 207.0);
const LEFT: f32 = PANEL.min.x + 7.0;
const WIDTH: f32 = 238.0;
const SLOTS: [&str; 3] = ["Effect", "Second effect", "Colour vision"];
const THEN: usize = 1;
const COLOUR: usize = 2;
const SLIDERS: Rect = Rect::new(LEFT, 98.0, WIDTH, Sliders::ROW * 9.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Slot(usize),
    Slider(usize),
    Preview,
    FullSize,
    Reset,
    Back,
}

pub struct Effects {
    menu: Menu<Command>,
    sliders: Sliders,
    slots: [Option<Link>; SLOTS.len()],
    /// What a longer chain from the settings has after the second slot. Changing that slot replaces these too.
    more: Vec<Link>,
    /// The built-in effects, those in the data folder, and whichever are in force.
    choices: Vec<Link>,
    demo: Option<Demo>,
    /// The panel is away until the next press, so that the game is seen just as it will be played.
    is_full_size: bool,
}

/// What a player calls it.
fn title(link: &Link) -> String {
    match link {
        Link::BuiltIn(effect) => effect.title.into(),
        Link::File(_) => link.name().into(),
    }
}

fn is_colour_filter(link: &Link) -> bool {
    matches!(link, Link::BuiltIn(effect) if effect.is_colour_filter)
}

impl Effects {
    pub fn new(context: &mut Context) -> Self {
        // A .frag isn't read, but choosing it says what to do about that.
        let files =
            context.records.read(|storage, notices| storage.list("post", &["wgsl", "glsl", "frag"], notices));
        let mut links: Vec<_> =
            Chain::parse(&context.records.settings.post).links.into_iter().map(Link::absolute).collect();
        let mut choices: Vec<_> = BUILT_IN_EFFECTS.iter().map(Link::BuiltIn).collect();
        for choice in files.into_iter().map(Link::File).map(Link::absolute).chain(links.clone()) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        let filter = links.iter().rposition(is_colour_filter).map(|place| links.remove(place));
        let mut links = links.into_iter();
        let (slots, more) = ([links.next(), links.next(), filter], links.collect());
        let game = context.catalogue.get(context.current_game()).copied();
        let demo = game.map(|game| Demo::new(game, context));
        Self {
            menu: Menu::new(Command::Slot(0)),
            sliders: Sliders::new(SLIDERS),
            slots,
            more,
            choices,
            demo,
            is_full_size: false,
        }
    }

    fn items(&self, params: &[Param]) -> Vec<Item<Command>> {
        let slots = SLOTS.iter().zip(&self.slots).enumerate().map(|(place, (label, link))| {
            let mut shown = link.as_ref().map_or("None".into(), title);
            if place == THEN && !self.more.is_empty() {
                shown = format!("{} more", self.more.len() + 1);
            }
            Item::chooser(label, shown, Command::Slot(place))
        });
        let mut items = lay_out(slots, Rect::new(LEFT, 27.0, WIDTH, 20.0), Vec2::Y * 22.0);
        items.extend((0..params.len()).map(|place| {
            Item::chooser("", "", Command::Slider(place))
                .at(self.sliders.row(place, params.len()).unwrap_or_default())
        }));
        let game = self.demo.as_ref().map_or("", |demo| demo.game.info.title);
        items.extend([
            Item::chooser("Try it on", game, Command::Preview).at(Rect::new(LEFT, 307.0, WIDTH, 20.0)),
            Item::button("Full size", Command::FullSize).at(Rect::new(LEFT, 329.0, 78.0, 20.0)),
            Item::button("Reset sliders", Command::Reset)
                .disabled_if(params.is_empty(), "There are no sliders to reset")
                .at(Rect::new(LEFT + 80.0, 329.0, 78.0, 20.0)),
            Item::button("Back", Command::Back).at(Rect::new(LEFT + 160.0, 329.0, 78.0, 20.0)),
        ]);
        items
    }

    fn step_slot(&mut self, place: usize, step: i32, context: &mut Context) {
        let is_free = |link: &&Link| {
            self.slots[place].as_ref() == Some(*link) || !self.slots.contains(&Some((*link).clone()))
        };
        let fitting =
            self.choices.iter().filter(|link| is_colour_filter(link) == (place == COLOUR)).filter(is_free);
        let choices: Vec<_> = [None].into_iter().chain(fitting.cloned().map(Some)).collect();
        self.slots[place] = stepped(&choices, &self.slots[place], step);
        self.more.retain(|_| place != THEN);
        self.sliders.scroll_to(0);
        let [first, second, filter] = self.slots.clone();
        let chain =
            Chain { links: first.into_iter().chain(second).chain(self.more.clone()).chain(filter).collect() };
        context.records.change_settings(|settings| settings.post = chain.to_string());
    }

    fn step_preview(&mut self, step: i32, context: &mut Context) {
        let shown = self.demo.as_ref().map(|demo| demo.game.info.id);
        let place = context.catalogue.iter().position(|game| Some(game.info.id) == shown).unwrap_or(0);
        let game = context.catalogue.get(cycled(place, step, context.catalogue.len())).copied();
        self.demo = game.map(|game| Demo::new(game, context));
    }

    fn about<'a>(&'a self, context: &'a Context) -> &'a str {
        let params = &context.params;
        let hovered = self.sliders.hovered(params.len()).filter(|_| context.devices.on_mouse);
        match hovered.map_or(self.menu.attended(&self.items(params), context), Command::Slider) {
            Command::Slot(THEN) if !self.more.is_empty() => {
                "Several more, from the settings or the command line. Changing this replaces them"
            }
            Command::Slot(place) => match &self.slots[place] {
                None if place == COLOUR => {
                    "Filters for colour blindness, which part the colours that look alike"
                }
                Some(Link::BuiltIn(effect)) => effect.about,
                Some(Link::File(_)) => "A file of your own. It reloads whenever you save it",
                None => {
                    "Each effect works on the picture that the one above it makes. The manual says how to make your own"
                }
            },
            Command::Slider(place) => params.get(place).map_or("", |param| &param.about),
            Command::Preview => "The game on the left. Effects are the same for every game",
            Command::FullSize => "Shows the game as it will look when you play",
            Command::Reset => "Puts these sliders back as they came",
            Command::Back => "",
        }
    }
}

/// `scan_lines` is "Scan lines", or "CRT: scan lines" among other effects' sliders.
fn label(param: &Param, params: &[Param]) -> String {
    let mut name = param.name().replace('_', " ");
    if params.iter().any(|other| other.owner() != param.owner()) {
        let built_in = BUILT_IN_EFFECTS.iter().find(|effect| effect.name() == param.owner());
        return format!("{}: {name}", built_in.map_or(param.owner(), |effect| effect.title));
    }
    name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    name
}

impl Screen for Effects {
    fn name(&self) -> &'static str {
        "effects"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if self.is_full_size {
            self.is_full_size = event.fresh_press().is_none();
            return Transition::Stay;
        }
        let params = context.params.clone();
        let mut values = context.records.settings.post_params.clone();
        self.sliders.handle(event, &params, &mut values);
        let focus = self.menu.focus;
        if let (Command::Slider(place), Some(press)) = (focus, event.fresh_press())
            && (press.letter == Some('r') || press.trigger == Trigger::PadWest)
        {
            values.retain(|key, _| params.get(place).is_none_or(|param| param.key != *key));
        }
        match self.menu.handle_as_list(&self.items(&params), event, context) {
            Some((Command::Slot(place), step)) => self.step_slot(place, step, context),
            // The sliders have followed the mouse already.
            Some((Command::Slider(_), _)) if matches!(event, Event::Release(_)) => {}
            Some((Command::Slider(place), step)) => params[place].nudge(&mut values, step),
            Some((Command::Preview, step)) => self.step_preview(step, context),
            Some((Command::FullSize, _)) => self.is_full_size = true,
            Some((Command::Reset, _)) => values.retain(|key, _| params.iter().all(|param| param.key != *key)),
            None if !event.is_back() => {}
            Some((Command::Back, _)) | None => return Transition::Back,
        }
        if let Command::Slider(place) = self.menu.focus
            && self.menu.focus != focus
        {
            self.sliders.scroll_to(place);
        }
        context.records.change_settings(|settings| settings.post_params = values);
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        self.demo.iter_mut().for_each(|demo| demo.advance(seconds, context));
        // A file may lose a parameter while it is being edited.
        if matches!(self.menu.focus, Command::Slider(place) if place >= context.params.len()) {
            self.menu.focus = Command::Slot(0);
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, _: &Context) {
        let area = if self.is_full_size { Rect::CANVAS } else { PREVIEW };
        list.layer(Layer::Hud);
        list.rect(Rect::CANVAS, INK);
        list.border(PREVIEW.grown(1.0), SLATE);
        list.group(area, area.size().x / CANVAS.x, |list| self.demo.iter().for_each(|demo| demo.draw(list)));
    }

    fn panel_width(&self) -> f32 {
        CANVAS.x - PANEL.min.x + 4.0
    }

    fn draw_panel(&self, list: &mut DrawList, context: &Context) {
        let params = &context.params;
        list.settle();
        list.layer(Layer::Hud);
        if self.is_full_size {
            chrome::panel(list, Rect::new(270.0, 340.0, 100.0, 20.0));
            let any = if context.devices.on_mouse { "Click" } else { "Any key" };
            return chrome::footer(list, context, &[Hint::new(any, hints::EAST, "Back")]);
        }
        list.rect(Rect::new(CANVAS.x - self.panel_width(), 0.0, self.panel_width(), CANVAS.y), INK);
        chrome::panel(list, PANEL);
        list.text("Picture effects", vec2(LEFT + 2.0, 12.0), Text::new(SKY));
        let (change, reset) = (Hint::CHANGE, Hint::new("R", hints::WEST, "Reset this one"));
        let keys: &[Hint] = match self.menu.focus {
            Command::Slider(_) => &[change, reset],
            Command::Slot(_) | Command::Preview => &[change],
            Command::FullSize | Command::Reset | Command::Back => &[Hint::CHOOSE],
        };
        let keys = [&[Hint::new("↑ ↓", "↑ ↓", "Move")], keys, &[Hint::BACK]].concat();
        context.draw_hints(list, &keys, vec2(PREVIEW.centre().x, 344.0));
        let mut items = self.items(params);
        items.retain(|item| !matches!(item.command, Command::Slider(_)));
        self.menu.draw(&items, list, context);
        let focus = if let Command::Slider(place) = self.menu.focus { Some(place) } else { None };
        self.sliders
            .draw(list, params, &context.records.settings.post_params, focus, |param| label(param, params));
        if params.is_empty() {
            list.text(
                "An effect's sliders appear here",
                SLIDERS.centre().floor(),
                Text::new(STEEL).centred(),
            );
        }
        let about: String = self.about(context).chars().take(130).collect();
        list.paragraph(about, vec2(LEFT + 2.0, SLIDERS.max.y + 6.0), WIDTH - 4.0, Text::new(WHITE));
    }
}
