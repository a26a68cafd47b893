//! A cell's *class* for one side is its four shapes, in no order.

use std::sync::LazyLock;

use super::shape::Shape;

/// The choices of four from the eight shapes up to `Four`, then any with an open four, then any with a five.
pub(crate) const CLASSES: usize = 330 + 2;

/// What playing a cell would threaten.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// One cell that would complete a line.
    Four,
    /// That, and a three on another line to follow it with.
    FourAndMore,
    /// Two such cells, of which only one can be blocked.
    Double,
    /// The line itself.
    Five,
}

/// The class's number, above a bit for [`is_suspect`](Self::is_suspect) and three bits of threat.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Class(u16);

const SUSPECT: u16 = 8;

impl Class {
    #[inline]
    pub(super) fn number(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline]
    pub(super) fn threat(self) -> usize {
        usize::from(self.0 & 7)
    }

    /// Whether Renju may forbid the cell. It does unless one of its threes is false.
    #[inline]
    pub(super) fn is_suspect(self) -> bool {
        self.0 & SUSPECT != 0
    }
}

/// The class of every four shapes, indexed by four bits for each.
#[derive(Clone, Copy)]
pub(super) struct Classes(&'static [Class; 1 << 16]);

pub(super) static FREE: LazyLock<Classes> = LazyLock::new(|| Classes::new(Shape::Five, classify));
pub(super) static RESTRICTED: LazyLock<Classes> = LazyLock::new(|| Classes::new(Shape::Foul, classify_restricted));

impl Classes {
    fn new(last: Shape, classify: fn([usize; 4]) -> Class) -> Self {
        let (mut table, count) = (vec![Class::default(); 1 << 16], last as usize + 1);
        for number in 0..count.pow(4) {
            let shapes = [0, 1, 2, 3].map(|place| number / count.pow(place) % count);
            table[shapes.iter().fold(0, |index, shape| index << 4 | shape)] = classify(shapes);
        }
        Self(table.leak().first_chunk().expect("it has that length"))
    }

    #[inline]
    pub(super) fn get(self, shapes: u16) -> Class {
        self.0[usize::from(shapes)]
    }
}

/// Whether a cell with these shapes of X's is forbidden, or `None` if that depends on whether its threes are true.
pub(super) fn is_foul(shapes: [usize; 4]) -> Option<bool> {
    let count = |least: Shape, most: Shape| {
        shapes.iter().filter(|shape| (least as usize..=most as usize).contains(shape)).count()
    };
    match () {
        () if count(Shape::Five, Shape::Five) > 0 => Some(false),
        () if count(Shape::Foul, Shape::Foul) > 0 || count(Shape::Four, Shape::OpenFour) > 1 => Some(true),
        () => (count(Shape::OpenThree, Shape::WideThree) < 2).then_some(false),
    }
}

/// A suspect cell has the number of a cell that makes nothing, since it is seldom of any use.
fn classify_restricted(shapes: [usize; 4]) -> Class {
    match is_foul(shapes) {
        Some(false) => classify(shapes.map(|shape| shape.min(Shape::Five as usize))),
        Some(true) => Class(SUSPECT),
        None => Class(SUSPECT | classify(shapes).threat() as u16),
    }
}

fn classify(mut shapes: [usize; 4]) -> Class {
    shapes.sort_unstable();
    let [d, c, second, best] = shapes;
    let at_least = |shape: usize, bar: Shape| shape >= bar as usize;
    let threat = match () {
        () if at_least(best, Shape::Five) => Threat::Five,
        () if at_least(best, Shape::OpenFour) || at_least(second, Shape::Four) => Threat::Double,
        () if at_least(best, Shape::Four) && at_least(second, Shape::Three) => Threat::FourAndMore,
        () if at_least(best, Shape::Four) => Threat::Four,
        () => Threat::None,
    };
    let number = match best.checked_sub(Shape::OpenFour as usize) {
        Some(beyond) => CLASSES - 2 + beyond,
        // The rank of a sorted choice with repeats is a sum of binomial coefficients.
        None => {
            d + c * (c + 1) / 2
                + second * (second + 1) * (second + 2) / 6
                + best * (best + 1) * (best + 2) * (best + 3) / 24
        }
    };
    Class((number as u16) << 4 | threat as u16)
}
