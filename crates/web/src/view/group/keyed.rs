//! A list that changes in place, so that a finger or the focus is not left on something that has been replaced.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::view::dom::{El, effect};

/// Keeps one child of `list` for each key, in their order.
pub fn keyed(list: El, keys: ReadSignal<Vec<u32>>, draw: impl Fn(u32) -> El + 'static) -> El {
    let draw: Box<dyn Fn(u32) -> El> = Box::new(draw);
    let (parent, scope, mut items) = (list.dom(), use_current_scope(), Vec::<(u32, HtmlElement, NodeHandle)>::new());
    effect(move || {
        let (keys, focused) = (keys.get_clone(), document().active_element());
        for (_, element, own_scope) in items.extract_if(.., |(key, ..)| !keys.contains(key)) {
            element.remove();
            own_scope.dispose();
        }
        let mut next = parent.first_child();
        for key in keys {
            let place = items.iter().position(|item| item.0 == key).unwrap_or_else(|| {
                let mut drawn = None;
                let own_scope = scope.run_in(|| untrack(|| create_child_scope(|| drawn = Some(draw(key).dom()))));
                items.extend(drawn.map(|element| (key, element, own_scope)));
                items.len() - 1
            });
            let element = &items[place].1;
            if next.as_ref() == Some(element.as_ref()) {
                next = element.next_sibling();
            } else {
                let _ = parent.insert_before(element, next.as_ref());
            }
        }
        // Moving an element takes the focus from it.
        if let Some(focused) = focused.filter(|focused| document().active_element().as_ref() != Some(focused)) {
            let _ = focused.unchecked_into::<HtmlElement>().focus();
        }
    });
    list
}
