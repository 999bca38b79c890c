//! Finds what is wrong with scripts before they run: syntax, hooks, and the IDs written in them.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Brain, Plain, Script};
use skoolyard_content::{Diagnostic, Game, Id, Map, Report, Span, Spanned, closest};

use crate::api::{METHODS, PROPERTIES};
use crate::engine::{compile, sandbox};
use crate::plain::to_argument;
use crate::{Activity, Hook, Task};

/// Checks a game's scripts, and the brains that use them.
pub fn check(game: &Game, report: &mut Report) {
    let mut asts = Map::default();
    if !game.scripts.is_empty() {
        let engine = sandbox();
        for (&id, script) in &game.scripts {
            match compile(&engine, id, &script.text) {
                Ok(ast) => _ = asts.insert(id, ast),
                Err(error) => report
                    .push(Diagnostic::error(error.err_type().to_string()).at(span(script, error.position()))),
            }
        }
    }
    let mut checker = Checker { game, asts: &asts, report };
    for (id, ast) in &asts {
        checker.hooks(&game.scripts[id], ast);
        checker.body(&game.scripts[id], ast);
    }
    game.cast().for_each(|(id, character)| checker.brain(id, &character.brain));
}

/// The word or the string that starts at a position.
fn span(script: &Script, position: Position) -> Span {
    let lines = script.text.split_inclusive('\n').take(position.line().unwrap_or(1) - 1);
    let line_start: usize = lines.map(str::len).sum();
    let before = script.text[line_start..].chars().take(position.position().unwrap_or(1).saturating_sub(1));
    let start = line_start + before.map(char::len_utf8).sum::<usize>();
    let rest = &script.text[start..];
    let length = match rest.strip_prefix('"') {
        Some(quoted) => quoted.find('"').map_or(1, |end| end + 2),
        None => rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()),
    };
    Span::new(script.file, start..start + length)
}

struct Checker<'a> {
    game: &'a Game,
    asts: &'a Map<AST>,
    report: &'a mut Report,
}

impl Checker<'_> {
    fn hooks(&mut self, script: &Script, ast: &AST) {
        for function in ast.iter_fn_def() {
            let name = function.name.as_str();
            let body = span(script, function.body.start_position()).bytes().start;
            let at = script.text[..body]
                .rfind(name)
                .map(|start| Span::new(script.file, start..start + name.len()));
            let Some(hook) = Hook::named(name) else {
                let hooks = Hook::ALL.iter().map(|hook| hook.name());
                let is_called = script.text.matches(name).count() > 1;
                if name.starts_with("on_") || (!is_called && closest(name, hooks.clone()).is_some()) {
                    let problem = Diagnostic::warning(format!("the game never calls `{name}`")).at(at);
                    self.report.push(
                        problem
                            .help(format!("the hooks are {}", Vec::from_iter(hooks.clone()).join(", ")))
                            .suggest(name, hooks),
                    );
                }
                continue;
            };
            let wanted = hook.parameters();
            if function.params.len() < wanted.len()
                || (function.params.len() > wanted.len() && !hook.takes_arguments())
            {
                let problem =
                    Diagnostic::error(format!("`{name}` has the wrong number of parameters")).at(at);
                self.report.push(problem.help(format!("write it `fn {name}({})`", wanted.join(", "))));
            }
        }
    }

    fn body(&mut self, script: &Script, ast: &AST) {
        ast.walk(&mut |path| {
            match path.last() {
                Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) if call.name == "task" => {
                    self.task(script, call);
                }
                Some(ASTNode::Expr(Expr::Dot(dot, ..))) if matches!(&dot.lhs, Expr::Variable(name, ..) if name.1 == "me") => {
                    self.member_of_me(script, ast, &dot.rhs);
                }
                Some(ASTNode::Stmt(Stmt::Import(import, _))) => {
                    if let Some(name) = literal(script, &import.0) {
                        self.script_exists(name);
                    }
                }
                _ => {}
            }
            true
        });
    }

    fn member_of_me(&mut self, script: &Script, ast: &AST, member: &Expr) {
        let (name, known) = match member {
            Expr::Dot(chain, ..) | Expr::Index(chain, ..) => {
                return self.member_of_me(script, ast, &chain.lhs);
            }
            Expr::Property(property, _) => (property.2.as_str(), PROPERTIES),
            Expr::MethodCall(call, _) => {
                match (call.name.as_str(), call.args.first().and_then(|first| literal(script, first))) {
                    (
                        "sees" | "is_down" | "place" | "distance" | "name" | "ask" | "hold" | "release",
                        Some(who),
                    ) => self.id(Kind::Character, who),
                    ("door_open", Some(door)) => self.id(Kind::Door, door),
                    ("set_master", Some(master))
                        if master.value != Task::timetable().name.as_str().into() =>
                    {
                        self.master(master, call.args.len() - 1);
                    }
                    _ => {}
                }
                (call.name.as_str(), METHODS)
            }
            _ => return,
        };
        if !known.contains(&name) && !ast.iter_fn_def().any(|function| function.name == name) {
            let what = if known == METHODS { "method" } else { "property" };
            let problem = Diagnostic::error(format!("`me` has no {what} called `{name}`"))
                .at(span(script, member.position()));
            self.report.push(
                problem.help(format!("it has {}", known.join(", "))).suggest(name, known.iter().copied()),
            );
        }
    }

    fn task(&mut self, script: &Script, call: &FnCallExpr) {
        let Some(name) = call.args.first().and_then(|first| literal(script, first)) else { return };
        let literals = call.args[1..].iter().map(|arg| to_argument(&arg.get_literal_value(None)?).ok());
        match literals.collect::<Option<Vec<Plain>>>() {
            Some(args) => self.activity(name, args),
            // With arguments that are worked out later, a command can be checked only by name.
            None if skoolyard_content::Command::names().contains(&name.value.as_str()) => {}
            None => self.activity(name, vec![Plain::Nothing; call.args.len() - 1]),
        }
    }

    fn activity(&mut self, name: Spanned<Id>, args: Vec<Plain>) {
        let count = args.len();
        match Task::new(name.value.as_str(), args).resolve(self.game) {
            Ok(Activity::Worker(_)) => {
                [Hook::Init, Hook::Start].into_iter().for_each(|hook| self.arguments(name, hook, count))
            }
            Ok(Activity::Command(command)) => {
                command.references().for_each(|(kind, id)| self.id(kind, Spanned::new(id, name.span)));
            }
            Ok(_) => {}
            Err(problem) => self.report.push(Diagnostic::error(problem).at(name.span)),
        }
    }

    fn brain(&mut self, who: Id, brain: &Brain) {
        match brain {
            Brain::Timetable => {}
            Brain::Script(name, _) if who == self.game.hero_id() => {
                self.report.push(Diagnostic::error("the hero's brain is the player's").at(name.span));
            }
            Brain::Script(name, args) => self.master(*name, args.len()),
            Brain::Pick(choices) => {
                choices.iter().for_each(|choice| self.activity(choice.activity, Vec::new()))
            }
        }
    }

    fn master(&mut self, name: Spanned<Id>, count: usize) {
        self.script_exists(name);
        self.arguments(name, Hook::Init, count);
    }

    fn script_exists(&mut self, name: Spanned<Id>) {
        if !self.game.scripts.contains_key(&name.value) {
            let problem = Diagnostic::error(format!("there is no script called `{}`", name.value))
                .at(name.span)
                .help(format!("it would be the file scripts/{}.rhai", name.value));
            self.report
                .push(problem.suggest(name.value.as_str(), self.game.scripts.keys().map(|id| id.as_str())));
        }
    }

    fn arguments(&mut self, name: Spanned<Id>, hook: Hook, count: usize) {
        let definitions = self.asts.get(&name.value).into_iter().flat_map(AST::iter_fn_def);
        let counts: Vec<usize> = definitions
            .filter(|it| it.name == hook.name())
            .map(|it| it.params.len().saturating_sub(1))
            .collect();
        if let Some(wanted) = counts.first().filter(|_| !counts.contains(&count)) {
            let problem = format!(
                "`{}` in `{}` takes {wanted} after `me`, but is given {count}",
                hook.name(),
                name.value
            );
            self.report.push(Diagnostic::error(problem).at(name.span));
        }
    }

    fn id(&mut self, kind: Kind, id: Spanned<Id>) {
        if let Some(problem) = self.game.explain_unknown(kind, id.value) {
            self.report.push(problem.at(id.span));
        }
    }
}

fn literal(script: &Script, expression: &Expr) -> Option<Spanned<Id>> {
    match expression {
        Expr::StringConstant(text, position) => Some(Spanned::new(Id::new(text), span(script, *position))),
        _ => None,
    }
}
