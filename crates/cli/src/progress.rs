//! The progress bar, which appears only on a terminal and only once the work has proved long.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::session::lock;

const QUIET_START: Duration = Duration::from_millis(700);

/// A bar that clears itself when it is dropped.
pub struct Progress {
    bar: Option<Arc<ProgressBar>>,
    start: Instant,
}

/// The bar that other output has to make way for.
#[derive(Default)]
pub(crate) struct CurrentBar(Mutex<Weak<ProgressBar>>);

impl CurrentBar {
    pub fn start(&self, total: Option<u64>, unit: &'static str) -> Progress {
        let bar = std::io::stderr().is_terminal().then(|| {
            let template = match total {
                Some(_) => format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{rate}}, {{eta}} left {{msg}}"),
                None => format!("{{spinner}} {{pos}} {unit}, {{rate}}, {{elapsed}} {{msg}}"),
            };
            let rate = |state: &ProgressState, text: &mut dyn std::fmt::Write| {
                write!(text, "{:.1}/s", state.per_sec()).ok();
            };
            let style = ProgressStyle::with_template(&template).expect("the template is valid").with_key("rate", rate);
            Arc::new(ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style))
        });
        *lock(&self.0) = bar.as_ref().map(Arc::downgrade).unwrap_or_default();
        Progress { bar, start: Instant::now() }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn make_way<T>(&self, print: impl FnOnce() -> T) -> T {
        let bar = lock(&self.0).upgrade();
        match bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Progress {
    /// Counts one more as done.
    pub fn advance(&self) {
        self.update(|bar| bar.inc(1));
    }

    pub fn set_done(&self, done: u64) {
        self.update(|bar| bar.set_position(done));
    }

    /// A few words after the bar.
    pub fn set_message(&self, message: impl Into<String>) {
        self.update(|bar| bar.set_message(message.into()));
    }

    fn update(&self, change: impl FnOnce(&ProgressBar)) {
        if let Some(bar) = &self.bar {
            if bar.is_hidden() && self.start.elapsed() > QUIET_START {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            change(bar);
            // A video's length is an estimate.
            if bar.length().is_some_and(|length| length < bar.position()) {
                bar.set_length(bar.position());
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(|bar| bar.finish_and_clear());
    }
}
