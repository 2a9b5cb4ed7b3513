//! Making moves, through input where a person could.

use super::*;

pub trait Moves {
    fn tap_at(&mut self, action: Action, at: Vec2);
    fn tap(&mut self, action: Action, place: usize);
    /// Presses at `from` and moves to `to`, without letting go.
    fn pull(&mut self, from: Vec2, to: Vec2);
    fn drag_between(&mut self, from: Vec2, to: Vec2);
    fn drag_fleet(&mut self, source: usize, target: usize);
    /// The same, by the seat at `place` while the others rest.
    fn drag_as(&mut self, place: usize, source: usize, target: usize);
    /// An order from whoever owns `source`, through the one door that all orders take.
    fn order(&mut self, source: usize, target: usize, percent: u32);
    /// Waits for the sky to clear, and returns how many ticks that took.
    fn land_all(&mut self) -> Tick;
}

impl Moves for Play {
    fn tap_at(&mut self, action: Action, at: Vec2) {
        self.step(Input::default().at(at).press(action));
        self.step(Input::default().at(at));
    }

    fn tap(&mut self, action: Action, place: usize) {
        self.tap_at(action, self.planet(place).at);
    }

    fn pull(&mut self, from: Vec2, to: Vec2) {
        self.step(Input::default().at(from).press(Action::CLICK));
        self.step(Input::default().at(to).hold(Action::CLICK));
    }

    fn drag_between(&mut self, from: Vec2, to: Vec2) {
        self.pull(from, to);
        self.step(Input::default().at(to));
    }

    fn drag_fleet(&mut self, source: usize, target: usize) {
        self.drag_between(self.planet(source).at, self.planet(target).at);
    }

    fn drag_as(&mut self, place: usize, source: usize, target: usize) {
        let [from, to] = [source, target].map(|planet| Input::default().at(self.planet(planet).at));
        for input in [from.press(Action::CLICK), to] {
            let mut inputs = [Input::default(); 4];
            inputs[place] = input;
            self.step_seats(&inputs);
        }
    }

    fn order(&mut self, source: usize, target: usize, percent: u32) {
        let Planets { world, standings, random, now, .. } = &mut self.game;
        if let Some(side) = board::owner_of(world, source) {
            let war = &mut War { world, standings, random, now: *now, cues: &mut self.cues };
            fleets::send(war, side, None, Order::send(source, target, percent));
        }
    }

    #[track_caller]
    fn land_all(&mut self) -> Tick {
        self.until(ticks(60.0), Input::default(), |play| play.world.count::<Ship>() == 0)
    }
}
