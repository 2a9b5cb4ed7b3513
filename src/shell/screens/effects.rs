//! Picture effects: a chain of them, and their sliders, beside a game that shows what they do.

use super::demo::Demo;
use super::prelude::*;
use crate::shader::{BUILT_IN_EFFECTS, Chain, Link, Param};
use crate::shell::Sliders;

const PANEL: Rect = Rect::new(384.0, 4.0, 252.0, 352.0);
const LEFT: f32 = PANEL.min.x + 7.0;
const WIDTH: f32 = 238.0;
const SLOTS: [&str; 3] = ["Effect", "Then", "And then"];
const SLIDERS: Rect = Rect::new(LEFT, 98.0, WIDTH, Sliders::ROW * 9.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Slot(usize),
    Slider(usize),
    Preview,
    Reset,
    Back,
}

pub struct Effects {
    menu: Menu<Command>,
    sliders: Sliders,
    /// The chain, with gaps where an effect has been turned off. Any past the last slot are left as they are.
    slots: Vec<Option<Link>>,
    /// None, the built-in effects, those in the data folder, and whichever are in force.
    choices: Vec<Option<Link>>,
    demo: Option<Demo>,
}

/// What a player calls it.
fn title(link: &Link) -> String {
    match link {
        Link::BuiltIn(effect) => effect.title.into(),
        Link::File(_) => link.name().into(),
    }
}

impl Effects {
    pub fn new(context: &mut Context) -> Self {
        let files = context.records.read(|storage, notices| storage.list("post", &["wgsl", "glsl"], notices));
        let mut slots: Vec<_> =
            Chain::parse(&context.records.settings.post).links.into_iter().map(Some).collect();
        slots.resize(slots.len().max(SLOTS.len()), None);
        let mut choices = vec![None];
        let links = BUILT_IN_EFFECTS.iter().map(Link::BuiltIn).chain(files.into_iter().map(Link::File));
        for choice in links.map(Some).chain(slots.clone()) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        let game =
            context.session.as_ref().map(|session| session.game()).or(context.catalogue.first().copied());
        let demo = game.map(|game| Demo::new(game, context));
        Self { menu: Menu::new(Command::Slot(0)), sliders: Sliders::new(SLIDERS), slots, choices, demo }
    }

    fn items(&self, params: &[Param]) -> Vec<Item<Command>> {
        let slots = SLOTS.iter().zip(&self.slots).enumerate().map(|(place, (label, link))| {
            Item::chooser(label, link.as_ref().map_or("None".into(), title), Command::Slot(place))
        });
        let mut items = lay_out(slots, Rect::new(LEFT, 27.0, WIDTH, 20.0), Vec2::Y * 22.0);
        items.extend((0..params.len()).map(|place| {
            Item::chooser("", "", Command::Slider(place))
                .at(self.sliders.row(place, params.len()).unwrap_or_default())
        }));
        let game = self.demo.as_ref().map_or("", |demo| demo.game.info.title);
        items.extend([
            Item::chooser("Try it on", game, Command::Preview).at(Rect::new(LEFT, 307.0, WIDTH, 20.0)),
            Item::button("Reset sliders", Command::Reset)
                .disabled_if(params.is_empty(), "There are no sliders to reset")
                .at(Rect::new(LEFT, 329.0, 118.0, 20.0)),
            Item::button("Back", Command::Back).at(Rect::new(LEFT + 120.0, 329.0, 118.0, 20.0)),
        ]);
        items
    }

    fn step_slot(&mut self, place: usize, step: i32, context: &mut Context) {
        self.slots[place] = stepped(&self.choices, &self.slots[place], step);
        let chain = Chain { links: self.slots.iter().flatten().cloned().collect() };
        context.records.change_settings(|settings| settings.post = chain.to_string());
    }

    fn step_preview(&mut self, step: i32, context: &mut Context) {
        let shown = self.demo.as_ref().map(|demo| demo.game.info.id);
        let place = context.catalogue.iter().position(|game| Some(game.info.id) == shown).unwrap_or(0);
        let game = context.catalogue.get(cycled(place, step, context.catalogue.len())).copied();
        self.demo = game.map(|game| Demo::new(game, context));
    }

    fn about<'a>(&'a self, params: &'a [Param]) -> &'a str {
        match self.menu.focus {
            Command::Slot(place) => match &self.slots[place] {
                _ if place + 1 == SLOTS.len() && self.slots.len() > SLOTS.len() => {
                    "More effects follow this one. They move up as you turn these off"
                }
                Some(Link::BuiltIn(effect)) => effect.about,
                Some(Link::File(_)) => "A file of your own. It reloads whenever you save it",
                None => {
                    "Each effect works on the picture that the one above it makes. Put your own in the data folder's post folder"
                }
            },
            Command::Slider(place) => params.get(place).map_or("", |param| &param.about),
            Command::Preview => "The game on the left. Effects are the same for every game",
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
        let params = context.params.clone();
        let mut values = context.records.settings.post_params.clone();
        self.sliders.handle(event, &params, &mut values);
        let focus = self.menu.focus;
        match self.menu.handle_as_list(&self.items(&params), event, context) {
            Some((Command::Slot(place), step)) => self.step_slot(place, step, context),
            // The mouse has dragged it already.
            Some((Command::Slider(_), _)) if matches!(event, Event::Release(_)) => {}
            Some((Command::Slider(place), step)) => params[place].nudge(&mut values, step),
            Some((Command::Preview, step)) => self.step_preview(step, context),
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
        // The middle of the game, at its real size, is what an effect should be judged on.
        let room = Rect::new(0.0, 0.0, PANEL.min.x - 4.0, CANVAS.y);
        list.group(room, 1.0, |list| self.demo.iter().for_each(|demo| demo.draw(list)));
        list.captions.iter_mut().for_each(Vec::clear);
    }

    fn has_panel(&self) -> bool {
        true
    }

    fn draw_panel(&self, list: &mut DrawList, context: &Context) {
        let params = &context.params;
        list.settle();
        list.layer(Layer::Hud);
        list.rect(Rect::new(PANEL.min.x - 4.0, 0.0, CANVAS.x - PANEL.min.x + 4.0, CANVAS.y), INK);
        chrome::panel(list, PANEL);
        list.text("Picture effects", vec2(LEFT + 2.0, 12.0), Text::new(SKY));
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
        let about: String = self.about(params).chars().take(130).collect();
        list.paragraph(about, vec2(LEFT + 2.0, SLIDERS.max.y + 6.0), WIDTH - 4.0, Text::new(WHITE));
    }
}
