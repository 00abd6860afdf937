//! What holds for every patience in the list, played by input events.

mod dealing;
mod legibility;
mod pyramid;
mod support;
mod winning;
