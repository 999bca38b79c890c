//! Each command, and the arguments that it takes.

use skoolyard_content::Command::*;
use skoolyard_content::schema::Watch;
use skoolyard_content::{Command, Diagnostic, Id, Report, Text};

use super::settings::Spellings;
use crate::syntax::{Excerpt, FromField, Read, Row, Switch};

type Build = fn(&mut Row, &Spellings) -> Read<Command>;

/// Declares each command as the layout of its line, and how to read what follows its name.
macro_rules! commands {
    (|$row:ident, $spellings:ident| $($plain:ident)*; $( $name:ident $arguments:literal => $command:expr, )*) => {
        const COMMANDS: &[(&str, &str, Build)] = &[
            $( (stringify!($plain), stringify!($plain), |_, _| Ok($plain)), )*
            $( (stringify!($name), concat!(stringify!($name), ", ", $arguments), |$row, $spellings| {
                let _ = $spellings;
                Ok($command)
            }), )*
        ];
    };
}

commands! {
    |row, spellings|
    ConductAssembly ConductClassWithoutEric DropStinkbomb EndGame Fall FetchEric FindEric FindEricIfMissing
    FireCatapult FireNowAndThen FireWaterPistol GoToRandomLocation GrassAndAnswerQuestions Hit HitNowAndThen
    MoveBike MovePellet MoveWater Restart SetRestartPoint ShadowEric SitStill StartDinnerIfReady
    TellClassWhatToDo TellKidsToSitDown TripPeopleUp WalkFast WalkUpOrDown WipeBoard;

    GoTo "location" => go_to(id(row)?, spellings),
    GoToXY "x, y" => GoToXY(row.value()?, row.value()?),
    GoTowardsXY "x, y" => GoTowardsXY(row.value()?, row.value()?),
    Follow "character" => Follow(id(row)?),
    WalkAround "count, [(steps)]" => WalkAround(row.value()?, optional(row)?),
    MoveAboutUntil "signal, [(steps)]" => MoveAboutUntil(id(row)?, optional(row)?),
    FindSeat "[goToBack], [moveAlong]" => match (optional(row)?, optional(row)?) {
        (None | Some(Switch(true)), _) => FindSeat,
        (_, None | Some(Switch(true))) => FindNextSeat,
        _ => FindNearestSeat,
    },
    WaitUntil "signal" => WaitUntil(id(row)?),

    OpenDoor "door" => OpenDoor(id(row)?),
    ShutDoor "door" => ShutDoor(id(row)?),
    WaitAtDoor "door" => WaitAtDoor(id(row)?),

    Signal "signal" => Signal(id(row)?),
    Unsignal "signal" => Unsignal(id(row)?),
    JumpIfOpen "door, offset" => JumpIfOpen(id(row)?, row.value()?),
    JumpIfShut "door, offset" => JumpIfShut(id(row)?, row.value()?),
    SetControllingCommand "command, [arguments...]" => SetControllingCommand(inner(row, spellings)?),
    SetSubcommand "command, [arguments...]" => SetSubcommand(inner(row, spellings)?),
    SetClock "ticks" => SetClock(row.value()?),
    AddLines "lines" => AddLines(row.value()?),

    Floored "[delay]" => getting_up(row),
    KnockedOver "[delay], [reprimandDelay], [sleep]" => getting_up(row),
    KnockedOut "[delay]" => getting_up(row),
    Dethroned "[delay]" => getting_up(row),

    StalkAndHit "character" => StalkAndHit(id(row)?),
    ChaseEricOut "minX" => ChaseEricOut(row.value()?),
    TellEric "text" => TellEric(text(row)?),
    TellEricAndWait "text" => TellEricAndWait(text(row)?),
    CheckIfTouchingEric "signalNeeded, signalRaised" => CheckIfTouchingEric(id(row)?, id(row)?),
    MonitorEric "list, x" => MonitorEric(id(row)?, row.value()?),
    WatchForEric "character, list, alarm, escapeX, (range)" => WatchForEric(watch(row, spellings)?),
    StopEric "character, list, alarm, escapeX, (range)" => StopEric(watch(row, spellings)?),

    Say "text" => Say(speech(row)?),
    WriteOnBoard "text" => WriteOnBoard(spellings.with_breaks(row.text()?).value),
    WriteOnBoardUnless "signal" => WriteOnBoardUnless(id(row)?),
    StartLessonIfReady "signal" => StartLessonIfReady(id(row)?),
    ConductClass "[signal], [questions]" => match row.remaining() {
        0 | 1 => ConductClass(optional(row)?, None),
        _ => ConductClass(Some(id(row)?), optional(row)?),
    },
    ConductClassWithEric "[questions]" => ConductClassWithEric { topic: optional(row)? },
    StartAssemblyIfReady "signal" => StartAssemblyIfReady(id(row)?),
    SitForAssembly "signal, direction, [(steps)]" => SitForAssembly(id(row)?, row.value()?, optional(row)?),
    DoAssemblyDuty "started, finished" => DoAssemblyDuty(id(row)?, id(row)?),

    Stink "duration" => Stink(row.value()?),
    MoveDeskLid "duration" => MoveDeskLid(row.value()?),
    Grow "halfTime, fullTime, dieTime" => Grow(row.value()?, row.value()?, row.value()?),
    MoveMouse "(hide), (sprints), (length), (life)" => {
        MoveMouse { hide: row.value()?, sprints: row.value()?, length: row.value()?, life: row.value()? }
    },
    MoveFrog "still, turn, shortHop" => {
        MoveFrog { still: row.value()?, turn: row.value()?, short_hop: row.value()? }
    },
}

/// The steps that Pyskool's engine takes by itself. It lets a list name them, but none has cause to.
const INTERNAL: &str = "Catch DumpWaterPistol EvadeMouse FallToFloor Flight Freeze Hop Jump JumpOffSaddle \
    Kiss MoveDoor Pause ReleaseMice RideBike Write";

/// Reads a command's name and then its arguments.
pub fn command(row: &mut Row, spellings: &Spellings) -> Read<Command> {
    let name = row.field()?.body;
    let Some((_, layout, build)) = COMMANDS.iter().find(|(known, ..)| *known == name.text) else {
        return Err(unknown(name, row.report));
    };
    row.expect_from_last(layout);
    build(row, spellings)
}

fn unknown(name: Excerpt, report: &Report) -> Diagnostic {
    if INTERNAL.split_whitespace().any(|internal| internal == name.text) {
        let problem = Diagnostic::error(format!("{} cannot stand in a list", name.quoted())).at(name.span);
        return problem.help("it is a step that the game takes by itself");
    }
    let problem = Diagnostic::error(format!("there is no command called {}", name.quoted())).at(name.span);
    let problem = problem.help("a line is a command, and then each argument after a comma");
    // The search for a likeness is slow, and wasted on a problem that is only counted.
    let known = if report.has_room_for(problem.severity) { COMMANDS } else { &[] };
    problem.suggest(name.text, known.iter().map(|(known, ..)| *known))
}

fn inner(row: &mut Row, spellings: &Spellings) -> Read<Box<Command>> {
    // This also keeps a line of a million such commands from exhausting the stack.
    match row.peek() {
        Some(name) if matches!(name.body.text, "SetControllingCommand" | "SetSubcommand") => {
            Err(name.expected("a command that can run alongside another"))
        }
        _ => command(row, spellings).map(Box::new),
    }
}

fn id(row: &mut Row) -> Read<Id> {
    Ok(row.id()?.value)
}

fn text(row: &mut Row) -> Read<Text> {
    Ok(row.text()?.text.into())
}

fn optional<T: FromField>(row: &mut Row) -> Read<Option<T>> {
    Ok(row.optional()?.map(|argument| argument.value))
}

/// `Say` may end with a switch for Pyskool's own lessons. Anything else there is words after a comma.
fn speech(row: &mut Row) -> Read<Text> {
    let speech = text(row)?;
    if row.peek().is_some_and(|field| field.is_number()) {
        row.field()?;
    }
    Ok(speech)
}

/// These get up someone who is down, which nobody is when his list moves on. So in Pyskool they end at once.
fn getting_up(row: &mut Row) -> Command {
    let problem = Diagnostic::warning("this does nothing in a list").at(row.line.span);
    row.report.push(problem.help("the game runs it by itself when someone is knocked down"));
    row.skip_rest();
    Wait(0)
}

fn go_to(place: Id, spellings: &Spellings) -> Command {
    match place.as_str().strip_prefix(spellings.location.as_str()) {
        Some(who) => GoToCharacter(who.into()),
        None => GoTo(place),
    }
}

fn watch(row: &mut Row, spellings: &Spellings) -> Read<Watch> {
    let (alert, list, alarm) = (id(row)?, id(row)?, spellings.with_breaks(row.text()?).value);
    Ok(Watch { alert, list, alarm, beyond: row.value()?, range: row.value()? })
}
