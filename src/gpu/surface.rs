pub struct Acquired;
pub struct Display;
pub struct PresentMode;
