//! Values that follow the shell. Sycamore holds them all as one type, so the page carries one copy of its
//! machinery instead of one for each kind of value.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use sycamore::prelude::{ReadSignal, create_selector_with};

type Held = Rc<dyn Any>;

/// A value that wakes its readers only when it really changes.
pub struct Live<T>(ReadSignal<Held>, PhantomData<T>);

pub fn select<T: PartialEq + 'static>(compute: impl Fn() -> T + 'static) -> Live<T> {
    Live(select_held(Box::new(move || Rc::new(compute())), |old, new| open::<T>(old) == open(new)), PhantomData)
}

fn select_held(compute: Box<dyn Fn() -> Held>, is_same: fn(&Held, &Held) -> bool) -> ReadSignal<Held> {
    create_selector_with(compute, is_same)
}

fn open<T: 'static>(held: &Held) -> &T {
    held.downcast_ref().expect("`select` gave it this type")
}

impl<T: 'static> Live<T> {
    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(open(&self.0.get_clone()))
    }

    pub fn with_untracked<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(open(&self.0.get_clone_untracked()))
    }

    pub fn track(self) {
        self.0.track();
    }

    pub fn is_alive(self) -> bool {
        self.0.is_alive()
    }
}

impl<T: Clone + 'static> Live<T> {
    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        self.with_untracked(T::clone)
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Live<T> {}
