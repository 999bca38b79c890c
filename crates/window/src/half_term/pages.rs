//! The page that offers a caper, and the one that tells how it went.

use std::cmp::Ordering;

use bevy::prelude::*;
use skoolyard_capers::{Caper, Tally};
use skoolyard_content::Game;
use skoolyard_content::caper::Deal;

use super::Pick;
use super::bests::Bests;
use super::offer::{Offer, Origin, Seeking};
use crate::controls::{Control, pressed};
use crate::days::{Choice, Form, Leaf, Pages, Writer, as_won};
use crate::drawing::Block;
use crate::loading::Loader;
use crate::menus::open;
use crate::rest::Alarm;
use crate::{FrameStep, Menu, Screen, Session};

const WIDTH: i32 = 380;

pub(super) fn plugin(app: &mut App) {
    let is_stale = || resource_exists_and_changed::<Offer>.or_eager(state_changed::<Menu>);
    app.add_systems(OnEnter(Menu::Outcome), seek_par.run_if(has_won_a_caper)).add_systems(
        Update,
        (
            offer_page.run_if(is_stale().and_then(in_state(Menu::HalfTerm))),
            result_page.run_if(is_stale().and_then(in_state(Menu::Outcome)).and_then(has_won_a_caper)),
            open(Menu::Front).run_if(
                in_state(Menu::HalfTerm).and_then(in_state(Screen::Title)).and_then(pressed(Control::Back)),
            ),
        )
            .before(FrameStep::Respond),
    );
}

pub fn has_won_a_caper(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|it| it.school.game().caper().is_some() && it.school.today().is_won())
}

/// The caper on offer, if it is this one.
fn solved<'a>(offer: &'a Offer, game: &Game) -> Option<&'a Caper> {
    offer.caper().filter(|caper| caper.game.caper() == game.caper())
}

/// One that came from a save or from the command line has yet to be solved.
fn seek_par(
    session: Res<Session>,
    offer: Option<Res<Offer>>,
    (loader, alarm): (Res<Loader>, Res<Alarm>),
    mut commands: Commands,
) {
    let game = session.school.game();
    if let Some(deal) = game.caper().filter(|_| offer.is_none_or(|offer| solved(&offer, game).is_none())) {
        commands.insert_resource(Offer::seek(game.clone(), deal.clone(), Origin::Code, &loader, &alarm));
    }
}

fn progress_bar(writer: &Writer, phrase: &'static str, percent: u32) -> Block {
    Block::column(
        4,
        [Block::text(writer.say(phrase), writer.theme().ink).centred(), writer.progress(percent)],
    )
}

fn tally_row(writer: &Writer, whose: &'static str, Tally { levers, time }: Tally) -> Block {
    let phrase = match levers {
        0 => "No lever, by {time}",
        1 => "One lever, by {time}",
        _ => "{count} levers, by {time}",
    };
    let words = writer.fill(phrase, &[("count", &levers.to_string()), ("time", &writer.time(time.0))]);
    let whose = Block::text(writer.say(whose), writer.theme().accent).at_least(84, 0);
    Block::row(6, [whose, writer.prose(words, writer.theme().ink, WIDTH / 2)])
}

/// A heading, with the code on a label beside it.
fn masthead(writer: &Writer, heading: &'static str, deal: Option<&Deal>) -> Block {
    let code = deal.map(|deal| writer.heading(deal.code.to_string()).padded(6, 2).on("ui/label"));
    Block::row(12, [writer.heading(writer.say(heading)), Block::Spring, code.unwrap_or_default()])
}

fn offer_page(
    (offer, bests, writer, screen): (Res<Offer>, Res<Bests>, Writer, Res<State<Screen>>),
    mut pages: Pages,
) {
    let theme = writer.theme();
    let heading = if offer.origin == Origin::Today { "Today's caper" } else { "Half-term" };
    let deal = offer.caper().map(|caper| &caper.deal);
    let about = match &offer.state {
        Seeking::Busy(work) => progress_bar(&writer, "Hatching a plot...", work.percent),
        Seeking::Failed => writer.prose(writer.say("No caper could be found that works."), theme.ink, WIDTH),
        Seeking::Found(Caper { game, par, .. }) => {
            let is_other =
                offer.origin == Origin::Code && deal.is_some_and(|it| it.code != offer.wanted.code);
            let apology =
                is_other.then(|| writer.say("That code does not work in this game, so here is the next."));
            Block::column(
                4,
                [
                    apology.map_or(Block::Nothing, |words| writer.prose(words, theme.faint, WIDTH)),
                    writer.prose(game.days[0].job.as_str(), theme.ink, WIDTH).padded(0, 4),
                    tally_row(&writer, "Par", *par),
                    bests.of(game).map_or(Block::Nothing, |best| tally_row(&writer, "Your best", best)),
                ],
            )
        }
    };
    let back = if *screen == Screen::Title { Choice::Open(Menu::Front) } else { Choice::Title };
    let choices = [
        deal.map(|_| ("Play", Choice::Caper(Pick::Play))),
        (offer.origin != Origin::Today).then_some(("Today's", Choice::Caper(Pick::Today))),
        Some(("Another", Choice::Caper(Pick::Another))),
        Some(("Enter a code", Choice::Open(Menu::CaperCode))),
        Some(("Back", back)),
    ];
    let choices = choices.into_iter().flatten().map(|(label, choice)| (writer.say(label), choice));
    let body = Block::column(8, [masthead(&writer, heading, deal), about]).at_least(WIDTH, 92);
    pages.revise(Leaf::new(Form::Card, body, choices), Menu::HalfTerm);
}

fn verdict(tally: Tally, par: Tally) -> &'static str {
    match tally.levers.cmp(&par.levers) {
        Ordering::Less => "Under par!",
        Ordering::Equal if tally.time <= par.time => "Par!",
        Ordering::Equal => "Par, but late",
        Ordering::Greater => "Over par",
    }
}

fn result_page(
    (session, offer, bests, writer): (Res<Session>, Res<Offer>, Res<Bests>, Writer),
    mut pages: Pages,
) {
    let (game, tally, theme) = (session.school.game(), Tally::of(&as_won(&session.school)), writer.theme());
    let caper = solved(&offer, game);
    let par = match (&offer.state, caper) {
        (Seeking::Busy(work), _) => progress_bar(&writer, "Working out par...", work.percent),
        (_, caper) => caper.map_or(Block::Nothing, |caper| tally_row(&writer, "Par", caper.par)),
    };
    let body = Block::column(
        6,
        [
            masthead(&writer, caper.map_or("Done!", |caper| verdict(tally, caper.par)), game.caper()),
            game.days[0].evening.map_or(Block::Nothing, |it| writer.prose(it.as_str(), theme.ink, WIDTH)),
            tally_row(&writer, "You", tally),
            par,
            bests.of(game).map_or(Block::Nothing, |best| tally_row(&writer, "Your best", best)),
        ],
    );
    let choices = [
        ("Another", Choice::Caper(Pick::Another)),
        ("Try it another way", Choice::BackToMorning),
        ("Title screen", Choice::Title),
    ];
    let choices = choices.map(|(label, choice)| (writer.say(label), choice));
    pages.revise(Leaf::new(Form::Card, body, choices), Menu::Outcome);
}
