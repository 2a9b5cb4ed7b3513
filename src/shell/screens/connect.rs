//! The way into a lobby: host one, or type a host's address and code.

use super::choices::RunChoices;
use super::field::Field;
use super::prelude::*;
use crate::net::{self, Code, Link};
use crate::shell::{Clipboard, Online};

const HOST: Rect = Rect::new(40.0, 58.0, 250.0, 196.0);
const JOIN: Rect = Rect::new(302.0, 58.0, 298.0, 196.0);
const ABOUT_HOSTING: &str = "You choose the game, and get an address and a code to give to your friends.";
const ABOUT_JOINING: &str = "Type or paste what the host gave you.";
const ABOUT_JOINING_ON_PAD: &str = "Paste what the host gave you, or type it on a keyboard.";
const ABOUT_NETWORKS: &str =
    "It works on one home network, on a VPN such as Tailscale, or through a forwarded port.";

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Game,
    Host,
    Address,
    Code,
    Paste,
    Join,
    Back,
}

pub struct Connect {
    game: Option<Cartridge>,
    address: Field,
    code: Field,
    menu: Menu<Command>,
}

/// The game `step` places on from `game`, among those that have room for `players`.
pub fn next_game(game: &Cartridge, step: i32, players: u32, context: &Context) -> Cartridge {
    let games: Vec<_> = context.catalogue.iter().filter(|game| game.info.seats >= players).collect();
    let place = games.iter().position(|other| other.info.id == game.info.id).unwrap_or(0);
    games.get(cycled(place, step, games.len())).map_or(*game, |game| **game)
}

impl Connect {
    pub fn new(game: Option<Cartridge>, context: &mut Context) -> Self {
        let focus = if game.is_some() { Command::Host } else { Command::Address };
        Self {
            game: game.iter().chain(&context.catalogue).find(|game| game.info.seats > 1).copied(),
            address: Field::offering(context.records.recent().host.clone()),
            code: Field::default(),
            menu: Menu::new(focus),
        }
    }

    fn items(&self) -> Vec<Item<Command>> {
        let [host, join] = [HOST, JOIN].map(|panel| panel.min + 16.0);
        let at = |corner: Vec2, x, y, width| Rect::new(corner.x + x, corner.y + y, width, 21.0);
        let title = self.game.map_or("None", |game| game.info.title);
        vec![
            Item::button("", Command::Address).at(at(join, 56.0, 66.0, 210.0)),
            Item::button("", Command::Code).at(at(join, 56.0, 96.0, 210.0)),
            Item::button("Paste", Command::Paste).at(at(join, 0.0, 144.0, 100.0)),
            Item::button("Join", Command::Join).at(at(join, 108.0, 144.0, 158.0)),
            Item::button("Back", Command::Back).at(Rect::new(270.0, 310.0, 100.0, 21.0)),
            Item::chooser("", title, Command::Game).at(at(host, 0.0, 114.0, 218.0)),
            Item::button("Host", Command::Host)
                .disabled_if(self.game.is_none(), "No game here takes several players")
                .at(at(host, 0.0, 144.0, 218.0)),
        ]
    }

    fn focused_field(&mut self) -> Option<&mut Field> {
        match self.menu.focus {
            Command::Address => Some(&mut self.address),
            Command::Code => Some(&mut self.code),
            _ => None,
        }
    }

    /// Finds the address and the code among whatever words came with them.
    fn paste(&mut self, text: &str) {
        let words = || text.split_whitespace().map(|word| word.trim_matches(['.', ',', '"', '`']));
        let code = words().find(|word| word.len() == 11 && word.parse::<Code>().is_ok());
        let address = words().find(|word| word.parse::<std::net::SocketAddr>().is_ok());
        address.into_iter().for_each(|address| self.address = Field::of(address.into()));
        code.into_iter().for_each(|code| self.code = Field::of(code.into()));
        match (address, code) {
            (_, Some(_)) if !self.address.text.is_empty() => self.menu.focus = Command::Join,
            (Some(_), _) => self.menu.focus = Command::Code,
            (_, Some(_)) => self.menu.focus = Command::Address,
            _ => self.focused_field().into_iter().for_each(|field| field.add(text.trim())),
        }
    }

    fn host(&self, context: &mut Context) -> Option<Link> {
        let choices = RunChoices::new(self.game?, 2, context);
        let run = choices.start(choices.pick(context), context)?;
        let link = Link::host(context.bind, &choices.game, run.header);
        context.or_warn(link)
    }

    fn join(&self, context: &mut Context) -> Result<Link, String> {
        let typed = self.address.text.trim().to_owned();
        if typed.is_empty() {
            return Err("Type the host's address first".into());
        }
        let code = self.code.text.parse().map_err(|cause| format!("That isn't a code: {cause}"))?;
        let link = Link::join(net::resolve(&typed)?, code, &context.catalogue)?;
        context.records.remember(move |recent| recent.host.clone_from(&typed));
        Ok(link)
    }
}

impl Screen for Connect {
    fn name(&self) -> &'static str {
        "online"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if self.focused_field().is_some_and(|field| field.handle(event)) {
            return Transition::Stay;
        }
        let is_click = matches!(event, Event::Release(_));
        let link = match self.menu.handle(&self.items(), event, context) {
            Some((Command::Host, _)) => self.host(context),
            Some((command, _)) if command == Command::Join || (command == Command::Code && !is_click) => {
                let link = self.join(context);
                context.or_warn(link)
            }
            Some((Command::Back, _)) => return Transition::Back,
            None if event.is_back() => return Transition::Back,
            chosen => {
                match chosen {
                    Some((Command::Game, step)) => {
                        self.game = self.game.map(|game| next_game(&game, step, 2, context))
                    }
                    Some((Command::Address, _)) if !is_click => self.menu.focus = Command::Code,
                    Some((Command::Paste, _)) => context.clipboard = Some(Clipboard::Paste),
                    _ => {}
                }
                None
            }
        };
        context.online = link.map(Online::new);
        if context.online.is_some() { Transition::Home(Some(Route::Lobby)) } else { Transition::Stay }
    }

    fn advance(&mut self, _: f32, context: &mut Context) -> Transition {
        context.pasted.take().into_iter().for_each(|text| self.paste(&text));
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Play online", SKY);
        let about_joining = if context.devices.on_pad { ABOUT_JOINING_ON_PAD } else { ABOUT_JOINING };
        for (area, heading, about) in
            [(HOST, "Host a game", ABOUT_HOSTING), (JOIN, "Join a game", about_joining)]
        {
            chrome::panel(list, area);
            list.text(heading, area.min + vec2(16.0, 14.0), Text::new(WHITE).scale(2.0));
            list.paragraph(about, area.min + vec2(16.0, 40.0), area.size().x - 32.0, Text::new(SILVER));
        }
        if let Some(game) = self.game {
            list.scope(game.info.id);
            let scale = (vec2(218.0, 52.0) / list.size_of("logo")).min_element().min(1.0);
            list.sprite("logo", vec2(HOST.centre().x, HOST.min.y + 97.0)).scale(scale);
        }
        let items = self.items();
        let (fields, buttons) = items.split_at(2);
        for (item, (label, field)) in fields.iter().zip([("Address", &self.address), ("Code", &self.code)]) {
            list.text(label, vec2(JOIN.min.x + 16.0, item.area.min.y + 7.0), Text::new(SILVER));
            field.draw(list, item.area, (self.menu.focus == item.command).then_some(context.clock));
        }
        self.menu.draw(buttons, list, context);
        list.text(ABOUT_NETWORKS, vec2(CANVAS.x / 2.0, 268.0), Text::new(SILVER).centred().shadow());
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
