//! FreeCell.

mod layout;
pub(super) mod rules;
