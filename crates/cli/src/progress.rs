//! Signs of life on standard error. They appear only on a terminal.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use marble_core::{Event, Observer};

/// A bar that counts up to `total` of some `things`, and is wiped when dropped.
pub(crate) fn bar(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {human_pos}/{human_len} {msg}, {eta} to go")
        .expect("the template is well formed");
    ProgressBar::new(total)
        .with_style(style)
        .with_message(things)
        .with_finish(ProgressFinish::AndClear)
}

/// An observer that shows how far a search has come, once it has run for a while.
pub(crate) struct Watcher {
    started: Instant,
    expanded: u64,
    proved: u32,
    spinner: Option<ProgressBar>,
}

impl Watcher {
    const PATIENCE: Duration = Duration::from_millis(300);

    pub(crate) fn new() -> Self {
        Self { started: Instant::now(), expanded: 0, proved: 0, spinner: None }
    }

    fn show(&mut self) {
        let new = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let mut message = format!("{} states expanded", HumanCount(self.expanded));
        if self.proved > 0 {
            message += &format!(", no solution within {} tilts", self.proved);
        }
        let spinner = self.spinner.get_or_insert_with(new);
        spinner.set_message(message);
        spinner.tick();
    }
}

impl Observer for Watcher {
    fn see(&mut self, event: Event) {
        match event {
            Event::Proved(tilts) => self.proved = tilts,
            Event::Expand(..) => {
                self.expanded += 1;
                if self.expanded.is_multiple_of(1 << 14) && self.started.elapsed() > Self::PATIENCE
                {
                    self.show();
                }
            }
            _ => {}
        }
    }
}
