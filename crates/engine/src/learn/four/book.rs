//! Solves the positions of the opening book.

use crate::Budget;
use crate::budget::Meter;
use crate::falling::book::Book;
use crate::falling::guide::Learned;
use crate::falling::policy::POLICY;
use crate::falling::score::Bounds;
use crate::falling::search::{Search, narrow};
use crate::falling::table::Table;

/// Positions between two saves.
const BATCH: usize = 500;

/// Carries on from `file`, which may be empty. `save` hears the file so far, and how many positions remain.
pub fn book<E>(file: &[u8], table_bytes: usize, mut save: impl FnMut(&[u8], usize) -> Result<(), E>) -> Result<(), E> {
    let mut book = Book::new(file);
    let mut boards: Vec<_> = book.boards().filter(|board| book.get(board.key()) == Bounds::UNKNOWN).collect();
    // Once the positions of eight discs are in the book, the others take a node each. Neighbours in
    // the book's order have most columns in common, and so share much of their work through the table.
    boards.sort_by_key(|board| board.left);

    let (mut memory, meter) = (Table::memory(table_bytes), Meter::new(Budget::nodes(u64::MAX)));
    let mut remaining = boards.len();
    for batch in boards.chunks(BATCH) {
        for board in batch {
            let guide = Learned { policy: &POLICY, book: Some(&book) };
            let mut search = Search { table: Table::new(memory.words()), guide, meter: &meter };
            if let Some(result) = narrow(1, |target| search.bound(board, target)) {
                book.put(board.key(), result);
            }
        }
        remaining -= batch.len();
        save(book.file(), remaining)?;
    }
    Ok(())
}
