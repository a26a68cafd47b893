//! What each move meant for the game as a whole. Nothing here searches.

use noughts_rules::{Mark, Outcome};

use super::evaluation::{Evaluation, SLIP, is_costly, is_slip};

/// A move's part in a game. It is certain if both of the move's evaluations are proved, and otherwise probable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Grade {
    /// Nothing much better was found. These are the moves whose verdict has no `better`.
    Sound,
    /// It left its player behind, the chance was never given back, and they lost. A game has at most one.
    Losing,
    /// It left its player behind, but the chance was given back, or they did not lose.
    Unpunished,
    /// A win could be forced. This move let it go, but did not leave its player behind.
    MissedWin,
    /// Another move would have won at once. This one still wins, or still leads by far.
    Slower,
    /// Its player was already far behind, and it let the game end at once, which another move would not have.
    Hastened,
    /// It made its player's chances worse, and nothing above can be said, or not yet.
    Slip,
}

/// Grades the first moves of a game that X began, from the `(played, best)` of their verdicts.
///
/// `length` is the number of moves in the whole game: no move is the losing one until all are judged.
/// `result` is how it ended, on the board or off it, or `None` if it has not.
pub fn grades(verdicts: &[(Evaluation, Evaluation)], length: usize, result: Option<Outcome>) -> Vec<Grade> {
    grades_from(Mark::X, verdicts, length, result)
}

/// As [`grades`], for a game in which `first` made the first move. It takes time linear in the number of verdicts.
pub fn grades_from(
    first: Mark,
    verdicts: &[(Evaluation, Evaluation)],
    length: usize,
    result: Option<Outcome>,
) -> Vec<Grade> {
    let mut grades = vec![Grade::Sound; verdicts.len()];
    // For each side: its best chances at any later time, and whether the other later let go a proved win.
    let (mut later, mut reprieved) = ([0; 2], [false; 2]);
    let mut losing: Option<(usize, u8)> = None;
    for (index, &(played, best)) in verdicts.iter().enumerate().rev() {
        let (own, other) = (index % 2, 1 - index % 2);
        let lost = result.map(|outcome| outcome.winner() == Some([first, first.other()][other]));
        // Back to within noise of an even game, or of what there was before if that was less.
        let regained =
            later[own] > best.percent.min(50).saturating_sub(SLIP).max(played.percent.saturating_add(SLIP - 1));
        let behind = played.percent < 50;
        grades[index] = match () {
            () if !is_slip(played, best) => Grade::Sound,
            () if !is_costly(played, best) && behind => Grade::Hastened,
            () if !is_costly(played, best) => Grade::Slower,
            () if !behind && best.is_win() => Grade::MissedWin,
            () if !behind => Grade::Slip,
            () if regained || reprieved[own] || lost == Some(false) => Grade::Unpunished,
            () => {
                let cost = best.percent - played.percent;
                if lost == Some(true) && verdicts.len() >= length && losing.is_none_or(|(_, most)| cost > most) {
                    losing = Some((index, cost));
                }
                Grade::Slip
            }
        };
        later[own] = later[own].max(best.percent);
        // Wherever there is a reply, the verdict on that has seen further.
        if index + 1 == verdicts.len() {
            later[other] = 100_u8.saturating_sub(played.percent);
        }
        reprieved[other] |= best.is_win() && is_costly(played, best);
    }
    if let Some((index, _)) = losing {
        grades[index] = Grade::Losing;
    }
    grades
}

/// The places of the loser's moves that turned out much worse than they were judged, latest first. If
/// [`grades`] finds no losing move, a deeper look at these may. The first move was `first`'s.
pub fn doubtful(
    first: Mark,
    verdicts: &[(Evaluation, Evaluation)],
    result: Option<Outcome>,
) -> impl Iterator<Item = usize> {
    let loser = result.and_then(Outcome::winner).map(|winner| usize::from(winner == first));
    (0..verdicts.len()).rev().filter(move |&index| {
        let after_reply = verdicts.get(index + 1).map(|(_, best)| 100_u8.saturating_sub(best.percent));
        let next_turn = verdicts.get(index + 2).map(|(_, best)| best.percent);
        let (played, _) = verdicts[index];
        let fell = after_reply.into_iter().chain(next_turn).any(|later| played.percent.saturating_sub(later) >= SLIP);
        loser == Some(index % 2) && !played.proved && fell
    })
}
