//! Which picture each pass of a chain reads, and the copies that go between them. It knows no GPU.
//!
//! Picture 0 is the frame as it was drawn, and step N draws picture N + 1. The last step draws to the screen.

/// What a pass of an effect asks for.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub effect: usize,
    pub pass: usize,
    pub scale: f32,
    /// Shadertoy's pictures have their bottom row first.
    pub is_flipped: bool,
    pub frame: bool,
    pub original: bool,
    pub bypass: bool,
    pub feedback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Pass { effect: usize, pass: usize },
    Copy { flips: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub work: Work,
    pub scale: f32,
    is_flipped: bool,
    /// The pictures that it reads. One that it has no use for is 0.
    pub frame: usize,
    pub original: usize,
    pub bypass: usize,
    pub feedback: bool,
}

#[derive(Default)]
struct Route {
    steps: Vec<Step>,
}

pub fn route(passes: &[Needs]) -> Vec<Step> {
    let mut route = Route::default();
    let mut results = vec![0];
    for &Needs { effect, pass, scale, is_flipped, frame, original, bypass, feedback } in passes {
        let before = route.steps.len();
        let same_size =
            results.iter().copied().rfind(|&picture| route.scale_of(picture) == scale).unwrap_or(before);
        let [frame, original, bypass] = [(frame, before), (original, 0), (bypass, same_size)]
            .map(|(is_read, picture)| if is_read { route.turned(picture, is_flipped) } else { 0 });
        let work = Work::Pass { effect, pass };
        route.steps.push(Step { work, scale, is_flipped, frame, original, bypass, feedback });
        results.push(route.steps.len());
    }
    // The screen is whole and upright, and can't be read back.
    if let Some(&last) =
        route.steps.last().filter(|last| last.scale < 1.0 || last.is_flipped || last.feedback)
    {
        route.steps.push(copy(route.steps.len(), 1.0, last.is_flipped, false));
    }
    route.steps
}

impl Route {
    fn step_of(&self, picture: usize) -> Option<&Step> {
        self.steps.get(picture.checked_sub(1)?)
    }

    fn scale_of(&self, picture: usize) -> f32 {
        self.step_of(picture).map_or(1.0, |step| step.scale)
    }

    /// `picture` that way up: itself, a copy that was made before, or a new one.
    fn turned(&mut self, picture: usize, is_flipped: bool) -> usize {
        if self.step_of(picture).is_some_and(|step| step.is_flipped) == is_flipped {
            return picture;
        }
        let wanted = copy(picture, self.scale_of(picture), true, is_flipped);
        if !self.steps.contains(&wanted) {
            self.steps.push(wanted);
        }
        self.steps.iter().take_while(|step| **step != wanted).count() + 1
    }
}

fn copy(picture: usize, scale: f32, flips: bool, is_flipped: bool) -> Step {
    Step {
        work: Work::Copy { flips },
        scale,
        is_flipped,
        frame: picture,
        original: 0,
        bypass: 0,
        feedback: false,
    }
}
