//! What passes between the page, the worker and the server. Data only: no behaviour lives here.

pub mod online;
pub mod opening;
pub mod player;
pub mod site;
pub mod worker;
