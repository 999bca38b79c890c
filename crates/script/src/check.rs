//! Finds what is wrong with scripts before they run: syntax, hooks, and the IDs written in them.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};
use skoolyard_content::adventure::{Adventure, Effect};
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Brain, Plain};
use skoolyard_content::{Diagnostic, Game, Id, Map, Report, Severity, Span, Spanned, closest};

use crate::advice::help_with;
use crate::api::{CHANGES, PROPERTIES, READS};
use crate::imports::link;
use crate::listing::Listing;
use crate::plain::to_argument;
use crate::sandbox::{compile, sandbox};
use crate::{Activity, Hook, Task};

/// Checks a game's scripts, and the brains that use them.
pub fn check(game: &Game, report: &mut Report) {
    let (mut asts, mut unimportable) = (Map::default(), Map::default());
    if !game.scripts.is_empty() {
        let mut engine = sandbox();
        for (&id, script) in &game.scripts {
            match compile(&mut engine, id, &script.text) {
                Ok(ast) => _ = asts.insert(id, ast),
                Err(error) => {
                    let at = Listing::of(script).span(error.position());
                    let help = help_with(error.err_type(), &script.text[..at.bytes().start]);
                    report
                        .push(Diagnostic { help, ..Diagnostic::error(error.err_type().to_string()).at(at) });
                }
            }
        }
        unimportable = link(&mut engine, &asts);
    }
    let mut checker = Checker { game, asts: &asts, unimportable, report };
    for (id, ast) in &asts {
        let script = Listing::of(&game.scripts[id]);
        checker.hooks(&script, ast);
        checker.init(&script, ast);
        checker.body(&script, ast);
    }
    game.cast().for_each(|(id, character)| checker.brain(id, &character.brain));
    let effects = game.quests.values().flat_map(Adventure::effects).chain(game.effects());
    effects.for_each(|effect| effect.walk(&mut |effect| checker.effect(effect)));
}

struct Checker<'a> {
    game: &'a Game,
    asts: &'a Map<AST>,
    unimportable: Map<String>,
    report: &'a mut Report,
}

impl Checker<'_> {
    fn hooks(&mut self, script: &Listing, ast: &AST) {
        for function in ast.iter_fn_def() {
            let name = function.name.as_str();
            let body = script.span(function.body.start_position()).bytes().start;
            let at = script.text[..body]
                .rfind(name)
                .map(|start| Span::new(script.file, start..start + name.len()));
            let Some(hook) = Hook::named(name) else {
                let hooks = Hook::ALL.iter().map(|hook| hook.name());
                let is_like_a_hook = name.starts_with("on_") || closest(name, hooks.clone()).is_some();
                if is_like_a_hook && !self.is_called(script, name) {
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

    /// Whether a script uses one of its functions, or another calls it through an import.
    fn is_called(&self, script: &Listing, name: &str) -> bool {
        let qualified = format!("::{name}");
        // A misspelt hook is often mentioned in a comment, so only a call of it counts.
        let mention = if name.starts_with("on_") { format!("{name}(") } else { name.to_owned() };
        script.text.matches(&mention).count() > 1
            || self.game.scripts.values().any(|other| other.text.contains(&qualified))
    }

    fn init(&mut self, script: &Listing, ast: &AST) {
        ast.clone_functions_only_filtered(|_, _, _, name, _| name == Hook::Init.name()).walk(&mut |path| {
            if let Some(Expr::MethodCall(call, position)) = path.last().and_then(member_of_me)
                && CHANGES.contains(&call.name.as_str())
            {
                let problem = format!("`init` may only fill `this`, so `me.{}` will fail", call.name);
                let help = "do it in `run`, or in a worker's `start`";
                self.report.push(Diagnostic::warning(problem).at(script.span(*position)).help(help));
            }
            true
        });
    }

    fn body(&mut self, script: &Listing, ast: &AST) {
        // The scripts that it has imported, by what it calls them.
        let mut imports = Map::default();
        ast.walk(&mut |path| {
            match path.last() {
                Some(ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))) => {
                    match &call.namespace.path[..] {
                        [] if call.name == "task" => self.task(script, call),
                        [alias] => self.imported(imports.get(&Id::new(&alias.name)), call, script.span(*at)),
                        _ => {}
                    }
                }
                Some(ASTNode::Stmt(Stmt::Import(import, _))) => {
                    if let Some(name) = script.literal(&import.0) {
                        self.import(name);
                        imports.insert(Id::new(&import.1.name), name.value);
                    }
                }
                node => node.and_then(member_of_me).into_iter().for_each(|it| self.member(script, ast, it)),
            }
            // Suggestions are slow to find, so it stops once no more would be shown.
            self.report.errors() < Report::LIMIT || self.report.left_out() == 0
        });
    }

    fn import(&mut self, name: Spanned<Id>) {
        self.script_exists(name);
        if let Some(problem) = self.unimportable.get(&name.value) {
            self.report.push(Diagnostic::warning(problem).at(name.span));
        }
    }

    fn imported(&mut self, from: Option<&Id>, call: &FnCallExpr, at: Span) {
        let Some((from, ast)) = from.and_then(|from| self.asts.get_key_value(from)) else { return };
        let (name, count) = (call.name.as_str(), call.args.len());
        if ast.shared_lib().get_script_fn(name, count).is_none() {
            self.report.push_with(Severity::Warning, || {
                let others = ast.iter_fn_def().map(|it| it.name.as_str()).filter(|other| *other != name);
                let problem = format!("`{from}` has no function `{name}` that takes {count}");
                Diagnostic::warning(problem).at(at).suggest(name, others)
            });
        }
    }

    fn member(&mut self, script: &Listing, ast: &AST, member: &Expr) {
        let (name, what, known) = match member {
            Expr::Property(property, _) => (property.2.as_str(), "property", PROPERTIES.to_vec()),
            Expr::MethodCall(call, _) => {
                match (call.name.as_str(), call.args.first().and_then(|first| script.literal(first))) {
                    ("is_down" | "ask" | "hold" | "release", Some(who)) => self.id(Kind::Character, who),
                    (
                        "sees" | "place" | "distance" | "name" | "nearest" | "holder" | "is_at" | "put",
                        Some(it),
                    ) => {
                        self.id(Kind::Body, it);
                        let place = call.args.get(1).and_then(|second| script.literal(second));
                        place.into_iter().for_each(|place| self.id(Kind::Place, place));
                    }
                    ("variable" | "set", Some(name)) => self.id(Kind::Variable, name),
                    ("emit", Some(stimulus)) => self.id(Kind::Stimulus, stimulus),
                    ("door_open", Some(door)) => self.id(Kind::Door, door),
                    ("set_master", Some(master))
                        if master.value != Task::timetable().name.as_str().into() =>
                    {
                        self.master(master, call.args.len() - 1);
                    }
                    _ => {}
                }
                (call.name.as_str(), "method", [READS, CHANGES].concat())
            }
            _ => return,
        };
        if !known.contains(&name) && !ast.iter_fn_def().any(|function| function.name == name) {
            let problem = Diagnostic::error(format!("`me` has no {what} called `{name}`"))
                .at(script.span(member.position()));
            self.report.push(
                problem.help(format!("it has {}", known.join(", "))).suggest(name, known.iter().copied()),
            );
        }
    }

    fn task(&mut self, script: &Listing, call: &FnCallExpr) {
        let Some(name) = call.args.first().and_then(|first| script.literal(first)) else { return };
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

    /// An unknown name has been reported already.
    fn effect(&mut self, effect: &Effect) {
        let Effect::Queue(who, activity) = effect else { return };
        let name = activity.value.as_str();
        if who.value == self.game.hero_id() {
            self.report.push(Diagnostic::warning("the hero does only what the player says").at(who.span));
        } else if skoolyard_content::Command::names().contains(&name)
            && Task::new(name, Vec::new()).resolve(self.game).is_err()
        {
            let problem = Diagnostic::warning(format!("`{name}` needs arguments, which `Queue` cannot give"));
            self.report.push(problem.at(activity.span).help("put it in a list, and queue that"));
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

/// The property or the call that follows `me.`, if that is how a node starts.
fn member_of_me<'a>(node: &ASTNode<'a>) -> Option<&'a Expr> {
    let &ASTNode::Expr(Expr::Dot(dot, ..)) = node else { return None };
    let mut member = &dot.rhs;
    while let Expr::Dot(chain, ..) | Expr::Index(chain, ..) = member {
        member = &chain.lhs;
    }
    matches!(&dot.lhs, Expr::Variable(name, ..) if name.1 == "me").then_some(member)
}
