//! Reading a model takes longer than a browser's frame, so it is done a little at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use skoolyard_content::Id;
use skoolyard_sim::School;

use super::Model;
use super::reading::Reader;

pub struct Reading(Pin<Box<dyn Future<Output = Model> + Send>>);

impl Reading {
    /// Of the day that this school is on, leaving out some uses.
    pub fn new(school: &School, without: &[Id]) -> Self {
        let (school, without) = (school.fork(), without.to_vec());
        Self(Box::pin(async move { Reader::new(&school, &without).read().await }))
    }

    /// Reads one more item. It must not be called again once it has given the model.
    pub fn advance(&mut self) -> Option<Model> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(model) => Some(model),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> Model {
        loop {
            if let Some(model) = self.advance() {
                return model;
            }
        }
    }
}
