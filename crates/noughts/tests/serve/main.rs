//! `noughts serve`, tested through the real program on loopback.

mod assets;
mod clocks;
mod durability;
mod games;
mod limits;
mod refusals;
mod seats;
mod startup;
mod support;
