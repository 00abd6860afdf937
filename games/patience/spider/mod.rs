//! Spider.

mod layout;
pub(super) mod rules;
