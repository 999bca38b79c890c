//! What is said in lessons and at assembly.

use crate::layer::{Kind, Map, naming, record, within};
use crate::{Id, Text};

record! {
    /// What the swot tells the teacher. `$1` is the accused.
    pub struct Tales / TalesPatch {
        /// Whom he accuses of hitting him.
        hitters: Vec<Id> => naming(Kind::Character),
        /// Whose writing on the board he reports.
        writers: Vec<Id> => naming(Kind::Character),
        hit: Vec<Text>,
        wrote: Vec<Text>,
        absent: Vec<Text>,
    }

    /// One teacher's questions.
    pub struct Quiz / QuizPatch {
        topics: Map<Topic>,
        special: Option<SpecialQuestion>,
    }

    pub struct Topic / TopicPatch {
        /// Each question with its answer. `$1` and `$2` are the two halves of a fact.
        ask: Vec<(Text, Text)>,
        facts: Vec<(Text, Text)>,
    }

    /// The question that hints at the word which makes this teacher give away his letter.
    pub struct SpecialQuestion / SpecialQuestionPatch {
        /// The topic that the fact is drawn from.
        topic: Id,
        question: Text,
        answer: Text,
        /// Which half of the fact must be written on a board: 1 or 2.
        secret: i32 = 1 => within(1, 2),
    }

    pub struct Assembly / AssemblyPatch {
        /// What the head may say. Each `$WORD` becomes one of those `words`.
        speeches: Vec<Text>,
        words: Map<Vec<Text>>,
    }
}
