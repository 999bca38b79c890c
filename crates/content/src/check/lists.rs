//! Checks the flow of each command list: that it neither runs out nor spins.

use rustc_hash::FxHashSet;

use crate::schema::{Duration, Signal};
use crate::{Command, Diagnostic, Game, Id, List, Report, Spanned, Table};

pub(super) fn check(game: &Game, lists: &Table<List<Command>>, in_use: &FxHashSet<Id>, report: &mut Report) {
    let raised: FxHashSet<Signal> =
        game.lists.values().flatten().filter_map(Command::signal_raised).collect();
    for (&id, row) in lists.rows() {
        let commands = row.value.items();
        if commands.is_empty() && game.pursuit(id).is_none() {
            report.push(Diagnostic::error(format!("the list `{id}` has no commands")).at(row.span));
        }
        // A list that only masters and quests use is an activity, which may end.
        check_ending(id, commands, &raised, !in_use.contains(&id), report);
        check_loops(id, commands, report);
        check_clock(commands, report);
        let endless = commands.last().filter(|last| last.value.duration() == Duration::Endless);
        if let Some(last) = endless.filter(|_| game.heed(id).is_some()) {
            let problem = Diagnostic::warning("this never ends, so he will never go back to his routine");
            report.push(problem.at(last.span).help("use `Pose` or `Wait`, which take a number of ticks"));
        }
    }
}

/// Where a jump at `index` lands. It counts from the command after it.
fn jump_target(index: usize, command: &Command) -> Option<i64> {
    match *command {
        Command::JumpIfOpen(_, offset) | Command::JumpIfShut(_, offset) | Command::SkipUnless(_, offset) => {
            Some(index as i64 + 1 + i64::from(offset))
        }
        _ => None,
    }
}

fn check_ending(
    id: Id,
    commands: &[Spanned<Command>],
    raised: &FxHashSet<Signal>,
    may_end: bool,
    report: &mut Report,
) {
    let mut reached = vec![false; commands.len() + 1];
    let mut next = vec![0];
    while let Some(index) = next.pop() {
        if std::mem::replace(&mut reached[index], true) {
            continue;
        }
        let Some(command) = commands.get(index) else { continue };
        match jump_target(index, &command.value) {
            Some(target) if (0..commands.len() as i64 + i64::from(may_end)).contains(&target) => {
                next.push(target as usize)
            }
            Some(_) => {
                let problem =
                    Diagnostic::error(format!("this jumps out of the list `{id}`")).at(command.span);
                report.push(
                    problem.help("a jump counts from the command after it: 1 skips one, and -1 repeats it"),
                );
            }
            None => {}
        }
        match command.value.duration() {
            Duration::Endless => {}
            Duration::Until(signal) if !raised.contains(&signal) => {}
            _ if command.value == Command::Restart => {}
            _ => next.push(index + 1),
        }
    }
    if let Some(last) = commands.last().filter(|_| reached[commands.len()] && !may_end) {
        let problem = Diagnostic::error(format!("the list `{id}` runs out after this command")).at(last.span);
        report.push(problem.help("end it with `Restart`, or with something endless such as `SitStill`"));
    }
}

fn check_loops(id: Id, commands: &[Spanned<Command>], report: &mut Report) {
    let mut restart_point = 0;
    // The latest command that may use a turn.
    let mut last_pause = None;
    for (index, command) in commands.iter().enumerate() {
        let back_to = match command.value {
            Command::SetRestartPoint => {
                restart_point = index + 1;
                None
            }
            Command::Restart => Some(restart_point),
            ref jump => {
                jump_target(index, jump).and_then(|to| usize::try_from(to).ok()).filter(|to| *to <= index)
            }
        };
        if back_to.is_some_and(|start| last_pause < Some(start)) {
            let problem = Diagnostic::error(format!("the list `{id}` goes round without any time passing"));
            report.push(problem.at(command.span).help("put a journey, a speech or a wait inside the loop"));
        }
        if command.value.duration() != Duration::Instant {
            last_pause = Some(index);
        }
    }
}

fn check_clock(commands: &[Spanned<Command>], report: &mut Report) {
    let restarts_clock =
        |command: &Spanned<Command>| matches!(command.value, Command::SetClock(_) | Command::EndGame);
    let mut after_last_restart = commands.iter().rev().take_while(|command| !restarts_clock(command));
    if let Some(find) = after_last_restart.find(|command| command.value == Command::FindEric) {
        let problem = Diagnostic::warning("this stops the clock, and nothing after it starts it again");
        report.push(problem.at(find.span).help("follow it with `SetClock`, or the bell will never ring"));
    }
}
