//! The rule sets: their names, their rules, and the positions that illustrate them.

use noughts_rules::{Level, RuleSet, Seat};

use crate::data::stored_game::Opponent;
use crate::model::Scene;

/// An entry of the picker: one game, whose options are a step deeper.
pub struct Family {
    pub name: &'static str,
    pub summary: &'static str,
    /// The record of a position to draw.
    pub picture: &'static str,
    /// The rules, each with the record of a position that shows it.
    pub rules: &'static [(&'static str, &'static str)],
    /// The first is the default. Empty for the custom boards, which have numbers instead.
    pub forms: &'static [(RuleSet, &'static str)],
}

pub static FAMILIES: [Family; 6] = [
    Family {
        name: "Classic",
        summary: "Three in a row wins.",
        picture: "classic a1 c1 b2 a2 c3",
        rules: &[
            ("Take turns to put your mark in an empty cell.", "classic b2 a1"),
            ("Three in a row wins: across, down or corner to corner.", "classic a1 c1 b2 a2 c3"),
            ("A full board with no line is a draw.", "classic b2 a1 c1 a3 a2 c2 b1 b3 c3"),
        ],
        forms: &[(RuleSet::Classic, "")],
    },
    Family {
        name: "Misère",
        summary: "Make three in a row and you lose.",
        picture: "misere a1 b2 b1 a3 c1",
        rules: &[
            ("Play as usual, but whoever makes three in a row loses.", "misere a1 b2 b1 a3 c1"),
            (
                "You must move, even if it hurts. A full board with no line is a draw.",
                "misere b2 a1 c1 a3 a2 c2 b1 b3 c3",
            ),
        ],
        forms: &[(RuleSet::Misere, "")],
    },
    Family {
        name: "Vanishing",
        summary: "You keep only your last three marks.",
        picture: "vanishing a1 b2 b1 a3 c3 c2",
        rules: &[
            ("Once you have three marks, your oldest fades.", "vanishing a1 b2 b1 a3 c3 c2"),
            ("It leaves as you place a fourth, so it cannot be part of your line.", "vanishing a1 b2 b1 a3 c3 c2 c1"),
            ("Three in a row wins. The same position three times is a draw.", "vanishing a1 b3 b1 a2 c3 b2 c1 c2"),
        ],
        forms: &[(RuleSet::Vanishing, "")],
    },
    Family {
        name: "Ultimate",
        summary: "Nine boards, and your move picks your opponent’s.",
        picture: "ultimate d4 b2 f6 h8 e5 g2",
        rules: &[
            (
                "The cell you play sends your opponent to the matching board: top right cell, top right board.",
                "ultimate f4",
            ),
            (
                "Three in a row wins a board and closes it. A full board closes too, and counts for nobody.",
                "ultimate d4 b2 f6 h8 e5 g2",
            ),
            (
                "Sent to a closed board? Play in any open one. Three boards in a row win the game.",
                "ultimate d4 b2 f6 h8 e5",
            ),
        ],
        forms: &[
            (RuleSet::Ultimate, "With no line, it is a draw"),
            (RuleSet::UltimateMost, "With no line, most boards wins"),
        ],
    },
    Family {
        name: "Gomoku",
        summary: "Five in a row on a big board.",
        picture: "7x7k5 b6 c3 c5 d3 d4 e5 e3 e4 f2",
        rules: &[
            ("Five in a row wins: across, down or slanting.", "7x7k5 b6 c3 c5 d3 d4 e5 e3 e4 f2"),
            ("Block a row of three with both ends open, or it will be too late.", "7x7k5 c4 c3 d4 e5 e4 f4"),
        ],
        forms: &[(RuleSet::Gomoku, "Five or more win"), (RuleSet::GomokuExact, "Exactly five win; six do nothing")],
    },
    Family {
        name: "Custom",
        summary: "Choose the board, and how many in a row.",
        picture: "5x4k4 a1 b1 b2 c2 c3 d3 d4",
        rules: &[(
            "Any board from 3 to 19 cells each way. A line of the chosen length or more wins.",
            "5x4k4 a1 b1 b2 c2 c3 d3 d4",
        )],
        forms: &[],
    },
];

impl Family {
    pub fn of(rules: RuleSet) -> &'static Self {
        let [named @ .., custom] = &FAMILIES;
        named.iter().find(|family| family.forms.iter().any(|&(form, _)| form == rules)).unwrap_or(custom)
    }

    pub fn default_rules(&self) -> RuleSet {
        self.forms.first().map(|&(rules, _)| rules).or(RuleSet::custom(6, 6, 4).ok()).unwrap_or_default()
    }
}

/// Short enough for the button in the header.
pub fn short_name(rules: RuleSet) -> String {
    let family = Family::of(rules);
    if family.forms.is_empty() { format!("{}×{}", rules.width(), rules.height()) } else { family.name.to_owned() }
}

pub fn name(rules: RuleSet) -> String {
    let short = short_name(rules);
    match rules {
        RuleSet::UltimateMost => format!("{short} (most boards)"),
        RuleSet::GomokuExact => format!("{short} (exactly five)"),
        RuleSet::Custom(_) => format!("{short}, {} in a row", rules.line_length()),
        _ => short,
    }
}

pub fn chosen(rules: RuleSet) -> String {
    format!("{}. {}.", name(rules), rule(rules))
}

pub fn about(family: &Family) -> String {
    format!("Rules{} for {}", if family.forms.len() == 1 { "" } else { " and options" }, family.name)
}

/// The one line beside the board.
pub fn rule(rules: RuleSet) -> String {
    match rules {
        RuleSet::Misere => "Three in a row loses",
        RuleSet::Vanishing => "Three in a row wins; your oldest mark leaves",
        RuleSet::Ultimate => "Three boards in a row win",
        RuleSet::UltimateMost => "Three boards in a row win, or else most boards",
        RuleSet::GomokuExact => "Exactly five in a row wins",
        _ => return format!("{} in a row wins", number(rules.line_length().into())),
    }
    .to_owned()
}

pub fn number(count: usize) -> String {
    let words = ["Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
    words.get(count.wrapping_sub(3)).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// Whether a solved game is lost, with perfect play, for whoever goes second.
pub fn starter_can_force_a_win(rules: RuleSet) -> bool {
    rules == RuleSet::Vanishing || (rules.is_solved() && rules.area() > 9 && rules.line_length() == 3)
}

pub const STARTER_WINS: &str = "With perfect play, whoever starts wins.";

/// "Perfect" must not be taken to mean unbeatable where it is not.
pub fn caveat(scene: &Scene) -> Option<&'static str> {
    let applies = scene.cast.opponent == Opponent::Computer(Level::Best) && starter_can_force_a_win(scene.rules());
    (applies && scene.game.moves().len() < 2).then_some(match scene.starter {
        Seat::One => "You start, so even perfect play can be beaten",
        Seat::Two => "It starts, so perfect play cannot be stopped",
    })
}
