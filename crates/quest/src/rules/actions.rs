//! Compiles actions and exits.

use std::ops::Range;

use skoolyard_content::adventure::{self as written, Name, Trigger};
use skoolyard_content::{Diagnostic, Spanned};

use super::compile::Compiler;
use super::school_ids::Kind;
use super::{Action, ActionIx, ActionKind, Step, Test};

impl Compiler<'_> {
    pub fn exit(&mut self, exit: &written::Exit) -> ActionIx {
        let mut action = Action {
            span: exit.dir.span,
            kind: ActionKind::Exit,
            verbs: Vec::new(),
            with: None,
            every: None,
            when: self.tests(&exit.when),
            needs: self.tests(&exit.needs),
            say: self.prose(exit.say),
            fail: self.prose(exit.fail),
            then: self.steps(&exit.then),
            otherwise: self.steps(&exit.otherwise),
        };
        match exit.to.map(|to| self.room(to, Kind::Room)) {
            Some(_) if action.then.iter().any(|step| matches!(step, Step::Travel(_))) => {}
            Some(to) => action.then.push(Step::Travel(vec![to])),
            None => {
                action.needs = vec![Test::Never];
                if let Some(unused) = exit.say.map(|say| say.span).or(exit.then.first().map(|it| it.span)) {
                    let problem = Diagnostic::warning("this never happens, because the exit has no `to`");
                    self.report.push(problem.at(unused).help("a barred exit uses `fail` and `otherwise`"));
                }
            }
        }
        self.rules.actions.push(action);
        self.rules.actions.len() - 1
    }

    pub fn verb_actions(
        &mut self,
        table: &str,
        owner: Name,
        actions: &[Spanned<written::Action>],
    ) -> Range<ActionIx> {
        let first = self.rules.actions.len();
        for (index, action) in actions.iter().enumerate() {
            if let Some(on) = &action.value.on {
                let problem =
                    Diagnostic::error("only the adventure's own `actions` can have `on`").at(on.span);
                self.refuse(problem.help(format!("move this action out of `{}`", owner.value)));
            }
            self.action(action, || format!("{table}/{}/{index}", owner.value));
        }
        first..self.rules.actions.len()
    }

    pub fn top_level_action(&mut self, index: usize, written: &Spanned<written::Action>) {
        let action = self.action(written, || format!("actions/{index}"));
        let Some(on) = &written.value.on else { return self.rules.lone_actions.push(action) };
        match &on.value {
            Trigger::Begin => self.rules.on_begin.push(action),
            Trigger::Turn => self.rules.on_turn.push(action),
            Trigger::Enter(room) => {
                let room = self.room(*room, Kind::Room);
                if let Some((_, room)) = self.rules.rooms.get_index_mut(room) {
                    room.on_enter.push(action);
                }
            }
            trigger => {
                self.school_trigger(trigger, on.span);
                self.rules.on_school.push((trigger.clone(), action));
            }
        }
    }

    fn action(&mut self, written: &Spanned<written::Action>, place: impl FnOnce() -> String) -> ActionIx {
        let (action, index) = (&written.value, self.rules.actions.len());
        let span = action.on.as_ref().map(|on| on.span).or(action.verbs.first().map(|verb| verb.span));
        match (&action.on, action.verbs.first().or(action.with.as_ref())) {
            (None, _) if action.verbs.is_empty() => {
                let problem = Diagnostic::error("nothing sets this action off").at(written.span);
                self.refuse(
                    problem.help("give it `verbs`, as in `verbs: [\"push\"]`, or an event, as in `on: Turn`"),
                );
            }
            (Some(on), Some(typed)) => {
                let problem = Diagnostic::error("an action with `on` cannot have `verbs` or `with`");
                self.refuse(problem.at(typed.span).related(on.span, "this sets it off"));
            }
            _ => {}
        }
        let verbs = Vec::from_iter(action.verbs.iter().map(|verb| self.verb(*verb)));
        verbs.iter().for_each(|verb| self.rules.vocabulary.verbs[*verb].is_used = true);
        let every = (action.every > 0)
            .then(|| (self.rules.rationed.insert_full(place().as_str().into(), index).0, action.every));
        let action = Action {
            span: span.unwrap_or(written.span),
            kind: if action.on.is_some() { ActionKind::Event } else { ActionKind::Verb },
            verbs,
            with: action.with.map(|with| self.object(with)),
            every,
            when: self.tests(&action.when),
            needs: self.tests(&action.needs),
            say: self.prose(action.say),
            fail: self.prose(action.fail),
            then: self.steps(&action.then),
            otherwise: self.steps(&action.otherwise),
        };
        self.rules.actions.push(action);
        index
    }
}
