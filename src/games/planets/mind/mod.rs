//! How a side makes up its mind. The rivals, the bot and the model players all think this way, each with
//! its own tactics, and from nothing but the chart: what anyone can read off the screen.

mod bids;
pub mod forecast;
mod logistics;
pub mod planner;
mod siege;
mod survey;
