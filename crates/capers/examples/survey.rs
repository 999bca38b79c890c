//! Offers a caper for each of some seeds, and says how various they are and why others were refused.
//!
//! `cargo run --package skoolyard-capers --example survey -- GAME [SEEDS] [ALTERNATIVE...]`

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::time::Instant;

use skoolyard_capers::{Caper, Offering};
use skoolyard_content::Id;
use skoolyard_content::caper::{Code, Deal};
use skoolyard_loader::{Request, load, testing};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let loaded = load(&testing::assets(), &Request::new(args.next().ok_or("name a game")?));
    let game = loaded.game.ok_or_else(|| loaded.report.render(&loaded.sources, false))?;
    let seeds = args.next().map_or(Ok(100), |it| it.parse())?;
    let picks = Vec::from_iter(args.map(|it| Id::new(&it)));

    let (mut capers, mut seconds, mut refusals) = (Vec::new(), Vec::new(), 0);
    for seed in 1..=seeds {
        let started = Instant::now();
        let mut offering =
            Offering::new(game.clone(), Deal { code: Code::of_seed(seed), picks: picks.clone() });
        let caper = offering.finish();
        seconds.push(started.elapsed().as_secs_f32());
        refusals += offering.refused().len();
        for (code, flaw) in offering.refused() {
            let dealt = game.deal(&Deal { code: *code, picks: picks.clone() }, &mut Default::default());
            let deal = dealt.and_then(|it| it.caper().cloned()).unwrap_or((*code).into());
            println!("     {deal}: {}", flaw.to_string().replace('\n', " "));
        }
        let caper = caper?;
        let Caper { deal, plan, par, .. } = &caper;
        println!("{seed:3}  {deal}: par {} by {}, with {:?}", par.levers, par.time, plan.levers);
        capers.push(caper);
    }

    let sets = capers.iter().map(|it| BTreeSet::from_iter(it.plan.levers.iter().map(|id| id.as_str())));
    seconds.sort_by(f32::total_cmp);
    println!("\n{seeds} capers, with {} different sets of levers", BTreeSet::from_iter(sets).len());
    println!("{refusals} others were refused");
    if let Some(longest) = seconds.last() {
        println!(
            "Seconds to offer one: {:.1} as a rule, and {longest:.1} at most",
            seconds[seconds.len() / 2]
        );
    }
    println!("Par: {:?}", count(capers.iter().map(|it| it.par.levers)));
    println!("Levers: {:?}", count(capers.iter().flat_map(|it| &it.plan.levers).map(|id| id.as_str())));
    let dealt = capers.iter().flat_map(|it| &it.deal.picks);
    println!("Alternatives: {:?}", count(dealt.map(|id| id.as_str())));
    Ok(())
}

fn count<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}
