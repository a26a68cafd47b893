//! Draws `pictures/` again: the app's icon, and the picture for a link to it. The icon is a cross and a nought on a
//! 100 by 100 square. Both stay inside the central circle that a phone keeps when it masks an icon.

use std::fs;

use anyhow::{Context, Result};
use tiny_skia::{Color, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

const PAPER: u32 = 0xfaf6ee;
const RED: u32 = 0xc8402b;
const BLUE: u32 = 0x0e7490;
const GRID: u32 = 0x4d4f56;
const STROKE: f32 = 7.5;
/// The cross runs between these coordinates on both axes.
const CROSS: (f32, f32) = (26.0, 46.0);
/// The nought's centre on both axes, and its radius.
const NOUGHT: (f32, f32) = (62.5, 13.0);

fn main() -> Result<()> {
    let write =
        |name: &str, content: &[u8]| fs::write(format!("{}/pictures/{name}", env!("CARGO_MANIFEST_DIR")), content);
    write("icon.svg", svg().as_bytes())?;
    for size in [180, 192, 512] {
        write(&format!("icon-{size}.png"), &png(size)?)?;
    }
    Ok(write("preview.png", &preview()?)?)
}

/// Cropped closer than the PNG, because a tab shows it so small.
fn svg() -> String {
    let ((from, to), (centre, radius)) = (CROSS, NOUGHT);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="16 16 68 68" fill="none" stroke-width="{STROKE}" stroke-linecap="round">
<rect x="16" y="16" width="68" height="68" rx="14" fill="#{PAPER:06x}"/>
<path d="M{from} {from} {to} {to}M{to} {from} {from} {to}" stroke="#{RED:06x}"/>
<circle cx="{centre}" cy="{centre}" r="{radius}" stroke="#{BLUE:06x}"/>
</svg>"##
    )
}

fn png(size: u32) -> Result<Vec<u8>> {
    let ((from, to), (centre, radius)) = (CROSS, NOUGHT);
    let marks = [
        (cross((from, from), to - from), RED, STROKE),
        (PathBuilder::from_circle(centre, centre, radius), BLUE, STROKE),
    ];
    draw((size, size), Transform::from_scale(size as f32 / 100.0, size as f32 / 100.0), marks.into())
}

/// A game in progress, with cells 100 wide, inside the central square that some apps crop a preview to.
fn preview() -> Result<Vec<u8>> {
    let rulings = [100.0, 200.0].into_iter().flat_map(|at| [[at, 4.0, at, 296.0], [4.0, at, 296.0, at]]);
    let crosses = [(27.0, 27.0), (127.0, 127.0)].map(|corner| (cross(corner, 46.0), RED, 10.0));
    let noughts = [(250.0, 50.0), (50.0, 250.0)].map(|(x, y)| (PathBuilder::from_circle(x, y, 27.0), BLUE, 10.0));
    let strokes = [(lines(rulings), GRID, 3.2)].into_iter().chain(crosses).chain(noughts);
    draw((1200, 630), Transform::from_scale(1.8, 1.8).post_translate(330.0, 45.0), strokes.collect())
}

fn cross((left, top): (f32, f32), size: f32) -> Option<Path> {
    lines([[left, top, left + size, top + size], [left + size, top, left, top + size]])
}

fn lines(lines: impl IntoIterator<Item = [f32; 4]>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [x1, y1, x2, y2] in lines {
        path.move_to(x1, y1);
        path.line_to(x2, y2);
    }
    path.finish()
}

/// Each stroke has its colour and width.
fn draw((width, height): (u32, u32), place: Transform, strokes: Vec<(Option<Path>, u32, f32)>) -> Result<Vec<u8>> {
    let mut image = Pixmap::new(width, height).context("a picture needs a size")?;
    image.fill(colour(PAPER));
    for (path, ink, width) in strokes {
        let mut paint = Paint::default();
        paint.set_color(colour(ink));
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        image.stroke_path(&path.context("a stroke is empty")?, &paint, &stroke, place, None);
    }
    Ok(image.encode_png()?)
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}
