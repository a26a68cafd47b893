//! Games end in any order when several are played at once. Counting them so would favour short games.

use std::collections::BTreeMap;

/// Gives items in the order of their numbers, which count from 0. An error is given at once.
pub fn in_order<T, E>(mut arrivals: impl Iterator<Item = Result<(usize, T), E>>) -> impl Iterator<Item = Result<T, E>> {
    let mut early = BTreeMap::new();
    (0..).map_while(move |wanted| {
        loop {
            if let Some(item) = early.remove(&wanted) {
                return Some(Ok(item));
            }
            match arrivals.next()? {
                Ok((number, item)) => early.insert(number, item),
                Err(error) => return Some(Err(error)),
            };
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_wait_their_turn_and_errors_do_not() {
        let sorted = |arrivals: &[Result<(usize, char), ()>]| in_order(arrivals.iter().copied()).collect::<Vec<_>>();
        assert_eq!(sorted(&[Ok((2, 'c')), Ok((0, 'a')), Ok((1, 'b'))]), [Ok('a'), Ok('b'), Ok('c')]);
        assert_eq!(sorted(&[Ok((0, 'a')), Ok((2, 'c')), Err(())])[..2], [Ok('a'), Err(())]);
    }
}
