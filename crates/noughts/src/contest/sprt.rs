//! A sequential probability ratio test, which ends a match once it has told two strengths apart.
//!
//! It counts pairs of games, because the two games of an opening are not independent.

use std::fmt;
use std::str::FromStr;

use serde_json::json;

/// The chance of each wrong verdict.
const RISK: f64 = 0.05;
/// So many imagined pairs of each result keep a short run of equal results from seeming to have no spread.
const PRIOR: f64 = 0.5;
const GREATEST_ELO: f64 = 1000.0;

/// Two leads of our engine over its opponent, in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leads {
    low: f64,
    high: f64,
}

impl FromStr for Leads {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= GREATEST_ELO);
        let leads = text.split_once(',').and_then(|(low, high)| Some(Self { low: elo(low)?, high: elo(high)? }));
        leads.filter(|leads| leads.low < leads.high).ok_or_else(|| {
            format!("expected two leads in Elo from -{GREATEST_ELO} to {GREATEST_ELO}, the lower first, such as 0,20")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Low,
    High,
}

pub struct Sprt {
    leads: Leads,
    /// How many pairs gave us 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
}

impl Sprt {
    pub fn new(leads: Leads) -> Self {
        Self { leads, pairs: [0; 5] }
    }

    /// Each game is won, lost, or `None` for a draw.
    pub fn add_pair(&mut self, won: [Option<bool>; 2]) {
        self.pairs[won.into_iter().map(|won| won.map_or(1, |won| 2 * usize::from(won))).sum::<usize>()] += 1;
    }

    /// The logarithm of how much likelier the results are with the high lead, by the normal approximation.
    pub fn ratio(&self) -> f64 {
        let scores = || (0..).map(|halves| f64::from(halves) / 4.0).zip(self.pairs.map(f64::from));
        let pairs: f64 = scores().map(|(_, count)| count).sum();
        let mean = scores().map(|(score, count)| score * count).sum::<f64>() / pairs.max(1.0);
        let spread: f64 = scores().map(|(score, count)| (count + PRIOR) * (score - mean).powi(2)).sum();
        let [low, high] = [self.leads.low, self.leads.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        pairs * (high - low) * (mean - (low + high) / 2.0) / (spread / (pairs + 5.0 * PRIOR))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let ratio = self.ratio();
        (ratio.abs() >= bound()).then_some(if ratio > 0.0 { Verdict::High } else { Verdict::Low })
    }

    pub fn json(&self) -> serde_json::Value {
        let verdict = self.verdict().map(|verdict| if verdict == Verdict::High { "high" } else { "low" });
        json!({
            "elo": [self.leads.low, self.leads.high], "pairs": self.pairs,
            "llr": self.ratio(), "bounds": [-bound(), bound()], "verdict": verdict,
        })
    }
}

fn bound() -> f64 {
    ((1.0 - RISK) / RISK).ln()
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Leads { low, high } = self.leads;
        match self.verdict() {
            Some(Verdict::High) => write!(f, "Our lead is nearer {high} Elo than {low}"),
            Some(Verdict::Low) => write!(f, "Our lead is nearer {low} Elo than {high}"),
            None => write!(f, "Too few games to tell a lead of {low} Elo from {high}"),
        }?;
        write!(f, " (log-likelihood ratio {:.2}; ±{:.2} decides)", self.ratio(), bound())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn test(leads: &str, pairs: [u32; 5]) -> Sprt {
        Sprt { leads: leads.parse().unwrap(), pairs }
    }

    #[test]
    fn leads_are_two_numbers_in_order() {
        assert_eq!("-5, 2.5".parse(), Ok(Leads { low: -5.0, high: 2.5 }));
        for text in ["", "5", "5,5", "9,1", "0,1,2", "0,inf", "NaN,1", "0,1001"] {
            assert!(text.parse::<Leads>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_few_equal_results_decide_nothing_but_many_do() {
        assert_eq!(test("0,20", [0; 5]).ratio(), 0.0);
        assert_eq!(test("0,20", [0, 0, 0, 0, 3]).verdict(), None);
        assert_eq!(test("0,20", [0, 0, 0, 0, 30]).verdict(), Some(Verdict::High));
        assert_eq!(test("0,20", [30, 0, 0, 0, 0]).verdict(), Some(Verdict::Low));
        assert_eq!(test("0,20", [0, 0, 100, 0, 0]).verdict(), Some(Verdict::Low));
    }

    #[test]
    fn a_win_and_a_loss_count_as_two_draws() {
        let mut test = test("0,20", [0; 5]);
        for pair in [[Some(true), Some(false)], [None, None], [Some(true), None], [Some(false); 2]] {
            test.add_pair(pair);
        }
        assert_eq!(test.pairs, [1, 0, 2, 1, 0]);
    }

    #[test]
    fn about_one_verdict_in_twenty_is_wrong_at_either_lead() {
        let mut rng = Rng::with_seed(1);
        for (chance, right) in [(0.5, Verdict::Low), (0.5715, Verdict::High)] {
            let mut verdict = || {
                let mut test = test("0,50", [0; 5]);
                while test.verdict().is_none() {
                    test.add_pair([(); 2].map(|()| Some(rng.f64() < chance)));
                }
                test.verdict()
            };
            let wrong = (0..2_000).filter(|_| verdict() != Some(right)).count();
            assert!((50..=130).contains(&wrong), "{wrong}");
        }
    }
}
