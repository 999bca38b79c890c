//! What `--caper` asks for.

use std::str::FromStr;
use std::sync::Arc;

use skoolyard_capers::{Offering, code_of_date};
use skoolyard_content::caper::{BadCode, Code, Deal};
use skoolyard_content::{Diagnostic, Game};
use skoolyard_loader::{Assets, Loaded, Request};

#[derive(Clone)]
pub enum Wanted {
    Exactly(Deal),
    /// The first that is worth playing, from this one on.
    Offered(Deal),
}

impl FromStr for Wanted {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let (first, picks) = text.split_at(text.find(Deal::JOINT).unwrap_or(text.len()));
        let code = match first.parse() {
            Ok(seed) => Code::of_seed(seed),
            Err(_) if first.eq_ignore_ascii_case("today") => code_of_date(jiff::Zoned::now().date()),
            Err(_) => return text.parse().map(Self::Exactly),
        };
        format!("{code}{picks}").parse().map(Self::Offered)
    }
}

impl Wanted {
    /// Puts the caper in the place of the loaded game, or else reports why it cannot.
    pub fn take_up(&self, assets: &Assets, request: &Request, loaded: &mut Loaded) {
        match loaded.game.as_ref().map(|game| self.find_in(game, assets, request)) {
            Some(Ok(deal)) => loaded.deal(&deal),
            Some(Err(problem)) => {
                loaded.report.push(problem);
                loaded.game = None;
            }
            None => {}
        }
    }

    fn find_in(&self, game: &Arc<Game>, assets: &Assets, request: &Request) -> Result<Deal, Diagnostic> {
        let (Self::Exactly(deal) | Self::Offered(deal)) = self;
        if let Some(pick) = deal.picks.iter().find(|id| game.alternative(**id).is_none()) {
            let known = game.capers.values().flat_map(|slot| slot.keys()).map(|id| id.as_str());
            let problem = Diagnostic::error(format!("there is no alternative called `{pick}`"));
            return Err(problem.suggest(pick.as_str(), known));
        }
        if matches!(self, Self::Exactly(_)) || game.capers.is_empty() {
            return Ok(deal.clone());
        }
        let mut offering =
            Offering::new(request.uneased(assets).unwrap_or_else(|| game.clone()), deal.clone());
        offering.finish().map(|caper| caper.deal).map_err(|none| Diagnostic {
            help: offering.refused().first().map(|(code, flaw)| format!("the first was {code}, and {flaw}")),
            ..Diagnostic::error(none.to_string())
        })
    }
}
