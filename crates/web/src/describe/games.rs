//! The rule sets: their names, their rules, and the positions that illustrate them.

use noughts_rules::{CustomBoard, RuleSet};

use crate::phrase::{Phrase, say};

type Say = fn() -> Phrase;

/// An entry of the picker: one game, whose options are a step deeper.
pub struct Family {
    pub summary: Say,
    /// The record of a position to draw.
    pub picture: &'static str,
    /// The rules, each with the record of a position that shows it.
    pub rules: &'static [(Say, &'static str)],
    /// The first is the default. Empty for the custom boards, which have numbers instead.
    pub forms: &'static [(RuleSet, Say)],
}

pub static FAMILIES: [Family; 6] = [
    Family {
        summary: say::classic_summary,
        picture: "classic a1 c1 b2 a2 c3",
        rules: &[
            (say::classic_turns, "classic b2 a1"),
            (say::classic_lines, "classic a1 c1 b2 a2 c3"),
            (say::classic_draw, "classic b2 a1 c1 a3 a2 c2 b1 b3 c3"),
        ],
        forms: &[(RuleSet::Classic, say::classic)],
    },
    Family {
        summary: say::misere_summary,
        picture: "misere a1 b2 b1 a3 c1",
        rules: &[(say::misere_lines, "misere a1 b2 b1 a3 c1"), (say::misere_draw, "misere b2 a1 c1 a3 a2 c2 b1 b3 c3")],
        forms: &[(RuleSet::Misere, say::misere)],
    },
    Family {
        summary: say::vanishing_summary,
        picture: "vanishing a1 b2 b1 a3 c3 c2",
        rules: &[
            (say::vanishing_fades, "vanishing a1 b2 b1 a3 c3 c2"),
            (say::vanishing_leaves, "vanishing a1 b2 b1 a3 c3 c2 c1"),
            (say::vanishing_lines, "vanishing a1 b3 b1 a2 c3 b2 c1 c2"),
        ],
        forms: &[(RuleSet::Vanishing, say::vanishing)],
    },
    Family {
        summary: say::ultimate_summary,
        picture: "ultimate d4 b2 f6 h8 e5 g2",
        rules: &[
            (say::ultimate_sends, "ultimate f4"),
            (say::ultimate_closes, "ultimate d4 b2 f6 h8 e5 g2"),
            (say::ultimate_lines, "ultimate d4 b2 f6 h8 e5"),
        ],
        forms: &[(RuleSet::Ultimate, say::ultimate_option), (RuleSet::UltimateMost, say::ultimate_most_option)],
    },
    Family {
        summary: say::gomoku_summary,
        picture: "7x7k5 b6 c3 c5 d3 d4 e5 e3 e4 f2",
        rules: &[
            (say::gomoku_lines, "7x7k5 b6 c3 c5 d3 d4 e5 e3 e4 f2"),
            (say::gomoku_threes, "7x7k5 c4 c3 d4 e5 e4 f4"),
        ],
        forms: &[(RuleSet::Gomoku, say::gomoku_option), (RuleSet::GomokuExact, say::gomoku_exact_option)],
    },
    Family {
        summary: say::custom_summary,
        picture: "5x4k4 a1 b1 b2 c2 c3 d3 d4",
        rules: &[(
            || say::custom_lines(CustomBoard::MIN_SIDE.into(), CustomBoard::MAX_SIDE.into()),
            "5x4k4 a1 b1 b2 c2 c3 d3 d4",
        )],
        forms: &[],
    },
];

impl Family {
    pub fn of(rules: RuleSet) -> &'static Self {
        let holds = |family: &&Self| match rules {
            RuleSet::Custom(_) => family.forms.is_empty(),
            _ => family.forms.iter().any(|&(form, _)| form == rules),
        };
        FAMILIES.iter().find(holds).unwrap_or_else(|| unreachable!("{rules} is in no family"))
    }

    pub fn name(&self) -> Phrase {
        self.forms.first().map_or_else(say::custom, |&(rules, _)| short_name(rules))
    }

    pub fn default_rules(&self) -> RuleSet {
        self.forms.first().map(|&(rules, _)| rules).or(RuleSet::custom(6, 6, 4).ok()).unwrap_or_default()
    }
}

/// Short enough for the button in the header.
pub fn short_name(rules: RuleSet) -> Phrase {
    match rules {
        RuleSet::Custom(_) => say::custom_size(rules.height().into(), rules.width().into()),
        RuleSet::Classic => say::classic(),
        RuleSet::Misere => say::misere(),
        RuleSet::Vanishing => say::vanishing(),
        RuleSet::Ultimate | RuleSet::UltimateMost => say::ultimate(),
        RuleSet::Gomoku | RuleSet::GomokuExact => say::gomoku(),
        _ => unreachable!("{rules} has no short name"),
    }
}

pub fn name(rules: RuleSet) -> Phrase {
    match rules {
        RuleSet::Classic | RuleSet::Misere | RuleSet::Vanishing | RuleSet::Ultimate | RuleSet::Gomoku => {
            short_name(rules)
        }
        RuleSet::UltimateMost => say::ultimate_most(),
        RuleSet::GomokuExact => say::gomoku_exact(),
        RuleSet::Custom(_) => say::custom_name(rules.height().into(), rules.line_length().into(), rules.width().into()),
        _ => unreachable!("{rules} has no name"),
    }
}

/// The one line beside the board.
pub fn rule(rules: RuleSet) -> Phrase {
    match rules {
        RuleSet::Classic | RuleSet::Gomoku | RuleSet::Custom(_) => say::rule_line(rules.line_length().into()),
        RuleSet::Misere => say::misere_rule(),
        RuleSet::Vanishing => say::vanishing_rule(),
        RuleSet::Ultimate => say::ultimate_rule(),
        RuleSet::UltimateMost => say::ultimate_most_rule(),
        RuleSet::GomokuExact => say::gomoku_exact_rule(),
        _ => unreachable!("{rules} has no one-line rule"),
    }
}

pub fn chosen(rules: RuleSet) -> Phrase {
    say::game_chosen(name(rules), rule(rules))
}

/// Whether a solved game is lost, with perfect play, for whoever goes second.
pub fn starter_can_force_a_win(rules: RuleSet) -> bool {
    rules == RuleSet::Vanishing || (rules.is_solved() && rules.area() > 9 && rules.line_length() == 3)
}
