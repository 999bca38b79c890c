//! The shields and the safe.

use serde::{Deserialize, Serialize};

use crate::Span;
use crate::layer::{ANY, Rule, Settler, Value, record, within};
use crate::schema::Point;
use crate::shape::described;

record! {
    pub struct Safe / SafePatch {
        at: Point,
        /// Whether it flashes once it is open.
        flashes: bool = true,
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Shield {
        pub at: Point,
        pub score: i32,
    }
}

impl Value for Shield {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        self.at.check(span, ANY, settler);
        self.score.check(span, within(0, 1_000_000), settler);
    }
}
