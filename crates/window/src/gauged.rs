//! Work that the player waits for, and so is shown the progress of.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::rest::Alarm;
use crate::work::Work;

pub struct Gauged<T> {
    work: Work<T>,
    gauge: Gauge,
    /// How far it had got at the last check, out of 100.
    pub percent: u32,
}

/// Where the job says how far it has got.
#[derive(Clone)]
pub struct Gauge(Arc<AtomicU32>, Alarm);

pub enum News<T> {
    Further,
    Done(T),
}

impl Gauge {
    pub fn set(&self, percent: u32) {
        if self.0.swap(percent, Ordering::Relaxed) != percent {
            self.1.ring();
        }
    }
}

impl<T: Send + 'static> Gauged<T> {
    /// It starts as a page opens, so it is eased in.
    pub fn start<F: Future<Output = T> + Send + 'static>(
        alarm: &Alarm,
        job: impl FnOnce(Gauge) -> F,
    ) -> Self {
        let gauge = Gauge(Arc::default(), alarm.clone());
        let (job, alarm) = (job(gauge.clone()), alarm.clone());
        let work = Work::start(async move {
            let result = job.await;
            alarm.ring();
            result
        });
        Self { work: work.eased_in(), gauge, percent: 0 }
    }

    /// Call it on every frame, until it is done.
    pub fn check(&mut self) -> Option<News<T>> {
        let percent = self.gauge.0.load(Ordering::Relaxed);
        let is_further = std::mem::replace(&mut self.percent, percent) != percent;
        self.work.check().map(News::Done).or_else(|| is_further.then_some(News::Further))
    }
}
