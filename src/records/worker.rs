//! A thread that does jobs in the order given.

use std::sync::mpsc::{Sender, channel};

type Job = Box<dyn FnOnce() + Send>;

pub struct Worker(Sender<Job>);

impl Worker {
    pub fn start() -> Self {
        let (sender, jobs) = channel::<Job>();
        std::thread::spawn(move || {
            for job in jobs {
                // Being woken may have taken the core from the frame that asked.
                std::thread::yield_now();
                job();
            }
        });
        Self(sender)
    }

    pub fn queue(&self, job: impl FnOnce() + Send + 'static) {
        self.0.send(Box::new(job)).ok();
    }

    /// Returns once every job queued so far is done.
    pub fn wait(&self) {
        let (done, signal) = channel::<()>();
        self.queue(|| drop(done));
        signal.recv().ok();
    }
}
