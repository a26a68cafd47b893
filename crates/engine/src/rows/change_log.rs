//! What each move on the path of a search has changed.

use super::change::Change;
use super::embeddings::Embeddings;
use super::lines::Lines;
use super::shape::Shape;

#[derive(Default)]
pub(super) struct ChangeLog {
    changes: Vec<Change>,
    /// The places whose threats the last mark may have changed.
    sharp: Vec<u16>,
}

impl ChangeLog {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.changes.len()
    }

    /// The changes since it had this length.
    #[inline]
    pub(super) fn since(&self, length: usize) -> &[Change] {
        &self.changes[length..]
    }

    #[inline]
    pub(super) fn truncate(&mut self, length: usize) {
        self.changes.truncate(length);
    }

    /// Adds the changes of a mark that has just been put on the lines. It returns them, and the places whose threats may
    /// have changed, which include the mark's own.
    #[inline(always)]
    pub(super) fn add(&mut self, lines: &Lines, embeddings: &mut Embeddings, place: usize) -> (&[Change], &[u16]) {
        let start = self.len();
        self.sharp.clear();
        self.sharp.push(place as u16);
        // Written out, each direction's arithmetic is done at compile time.
        self.add_line(lines, embeddings, place, 0);
        self.add_line(lines, embeddings, place, 1);
        self.add_line(lines, embeddings, place, 2);
        self.add_line(lines, embeddings, place, 3);
        (self.since(start), &self.sharp)
    }

    #[inline(always)]
    fn add_line(&mut self, lines: &Lines, embeddings: &mut Embeddings, place: usize, direction: usize) {
        if !embeddings.changes.append(lines.key(place, direction), &mut self.changes, &mut self.sharp) {
            self.work_out(lines, embeddings, place, direction);
        }
    }

    #[inline(never)]
    fn work_out(&mut self, lines: &Lines, embeddings: &mut Embeddings, place: usize, direction: usize) {
        let (changes, sharp) = (self.changes.len(), self.sharp.len());
        for (neighbour, [before, after]) in lines.neighbours(place, direction) {
            let (old, new) = (embeddings.kind(before), embeddings.kind(after));
            let shapes = [embeddings.shapes_of(old), embeddings.shapes_of(new)];
            push_if(&mut self.changes, Change::new(neighbour, direction, [old, new], shapes), old != new);
            push_if(&mut self.sharp, neighbour as u16, is_sharp(shapes));
        }
        embeddings.changes.keep(lines.key(place, direction), &self.changes[changes..], &self.sharp[sharp..]);
    }
}

/// Whether going from one pair of shapes to another can change what a cell threatens. For that a two is nothing, and all
/// threes are alike.
#[inline]
fn is_sharp([old, new]: [u8; 2]) -> bool {
    let level = |shape: u8| u8::from(shape >= Shape::Three as u8) + shape.saturating_sub(Shape::WideThree as u8);
    (level(old & 15) != level(new & 15)) | (level(old >> 4) != level(new >> 4))
}

/// It has no branch to mispredict.
#[inline(always)]
fn push_if<T>(list: &mut Vec<T>, item: T, is_wanted: bool) {
    list.push(item);
    list.truncate(list.len() - usize::from(!is_wanted));
}
