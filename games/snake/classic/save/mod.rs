//! What classic Snake keeps between runs. docs/snake.md describes the files.

mod progress;
mod records;

pub use progress::Progress;
pub use records::Records;
