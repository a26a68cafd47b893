//! A cell's *class* for one side is its four shapes, in no order.

use std::sync::LazyLock;

use super::shape::Shape;

/// The choices of four from the eight shapes up to `Four`, then any with an open four, then any with a five.
pub(crate) const CLASSES: usize = 330 + 2;

/// What playing a cell would threaten.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    Minor,
    /// One cell that would complete a line.
    Four,
    /// That, and a three on another line to follow it with.
    FourAndMore,
    /// Two such cells, of which only one can be blocked.
    Double,
    /// The line itself.
    Five,
}

pub(super) const THREATS: usize = Threat::Five as usize + 1;

/// The class's number, above three bits of threat.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Class(u16);

impl Class {
    #[inline]
    pub(super) fn number(self) -> usize {
        usize::from(self.0 >> 3)
    }

    #[inline]
    pub(super) fn threat(self) -> usize {
        usize::from(self.0 & 7)
    }
}

/// The class of every four shapes, indexed by four bits for each.
pub(super) struct Classes(Vec<Class>);

pub(super) static CLASS_OF: LazyLock<Classes> = LazyLock::new(|| {
    let mut table = vec![Class::default(); 0x9999 + 1];
    for decimal in 0..10_000 {
        let shapes = [1, 10, 100, 1000].map(|place| decimal / place % 10);
        table[shapes.iter().fold(0, |index, shape| index << 4 | shape)] = classify(shapes);
    }
    Classes(table)
});

impl Classes {
    /// Both sides' classes, from [both shapes](super::shape::Shapes::both) in each direction, a byte each.
    #[inline]
    pub(super) fn get(&self, shapes: u32) -> [Class; 2] {
        [0, 4].map(|shift| {
            let own = shapes >> shift & 0x0f0f_0f0f;
            self.0[usize::from((own | own >> 12) as u16)]
        })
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
        () if at_least(best, Shape::Two) => Threat::Minor,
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
    Class((number as u16) << 3 | threat as u16)
}
