//! Deciding when to ask miniquad for a frame.
//!
//! On Android it draws one frame for each request, however many pile up, and spins a core while
//! it has a request but no surface. So there is one request at a time, and none while hidden.

/// What is known of the frames to come. Each `bool` returned says whether to send a request.
#[derive(Default)]
pub struct Pacer {
    is_visible: bool,
    is_requested: bool,
    /// Something happened that the requested frame may be too early for.
    wants_another: bool,
    /// Set on the way out of sight, until a whole frame has run since.
    farewell: Option<Farewell>,
}

/// How far the last frame before hiding has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Farewell {
    Due,
    Drawing,
}

impl Pacer {
    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Whether the surface is still needed.
    pub fn is_busy(&self) -> bool {
        self.is_visible || self.farewell.is_some()
    }

    pub fn show(&mut self) -> bool {
        self.is_visible = true;
        self.farewell = None;
        self.wake()
    }

    /// Allows one more frame, in which the game learns that it is paused, and is saved.
    pub fn hide(&mut self) -> bool {
        let should_request = self.wake();
        self.is_visible = false;
        self.farewell = Some(Farewell::Due);
        should_request
    }

    /// For when that frame has not come in time, and the surface is going all the same.
    pub fn give_up(&mut self) {
        self.farewell = None;
    }

    /// Something has happened that a frame should deal with.
    pub fn wake(&mut self) -> bool {
        self.wants_another = self.is_requested;
        let should_request = self.is_visible && !self.is_requested;
        self.is_requested |= should_request;
        should_request
    }

    /// The running frame has taken all the input there is.
    pub fn input_taken(&mut self) {
        self.farewell = self.farewell.map(|_| Farewell::Drawing);
    }

    pub fn frame_ended(&mut self, is_moving: bool) -> bool {
        self.farewell.take_if(|farewell| *farewell == Farewell::Drawing);
        let is_wanted = std::mem::take(&mut self.wants_another) || is_moving;
        self.is_requested = (self.is_visible && is_wanted) || self.farewell.is_some();
        self.is_requested
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn idle() -> Pacer {
        let mut pacer = Pacer::default();
        assert!(pacer.show());
        assert!(!pacer.frame_ended(false));
        pacer
    }

    #[test]
    fn a_burst_of_touches_costs_two_frames() {
        let mut pacer = idle();
        assert_eq!((0..100).filter(|_| pacer.wake()).count(), 1);
        assert!(pacer.frame_ended(false));
        assert!(!pacer.frame_ended(false));
    }

    #[test]
    fn hiding_runs_one_frame_and_then_none_until_shown() {
        let mut pacer = idle();
        assert!(pacer.hide());
        pacer.input_taken();
        assert!(pacer.is_busy() && !pacer.is_visible());
        assert!(!pacer.frame_ended(true));
        assert!(!pacer.is_busy());
        assert!(!pacer.wake());
        assert!(pacer.show());
    }

    #[test]
    fn a_frame_that_missed_the_pause_is_not_the_last() {
        let mut pacer = idle();
        assert!(pacer.wake());
        pacer.input_taken();
        assert!(!pacer.hide());
        assert!(pacer.frame_ended(false) && pacer.is_busy());
        pacer.input_taken();
        assert!(!pacer.frame_ended(false) && !pacer.is_busy());
    }

    #[test]
    fn a_frame_that_comes_too_late_asks_for_no_other() {
        let mut pacer = idle();
        pacer.hide();
        pacer.give_up();
        assert!(!pacer.frame_ended(true));
    }
}
