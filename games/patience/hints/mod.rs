//! Help for the player: what each game knows about playing well, and what is built on that.

mod assistant;
mod dead_end;
mod dealer;
mod plan;
mod preference;
pub mod progress;
mod reason;
pub mod review;
pub mod slices;
mod strategy;
pub mod tactics;
#[cfg(test)]
mod tests;
mod work;

pub use assistant::{Advice, Assistant, HelpRequest, Hint, Outlook};
pub use dead_end::DeadEndWatch;
pub use dealer::{DealFilter, daily_deal, random_deal, random_number};
pub use reason::Reason;
pub use strategy::{Grade, Strategy, Verdict};
pub use work::{Pending, Work, finish};
