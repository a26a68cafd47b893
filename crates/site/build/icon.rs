//! The app's icon: a cross and a nought on a 100 by 100 square. Both stay inside the central circle
//! that a phone keeps when it masks an icon.

use anyhow::{Context, Result};
use tiny_skia::{Color, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

const PAPER: u32 = 0xfaf6ee;
const RED: u32 = 0xc8402b;
const BLUE: u32 = 0x0e7490;
const STROKE: f32 = 7.5;
/// The cross runs between these coordinates on both axes.
const CROSS: (f32, f32) = (26.0, 46.0);
/// The nought's centre on both axes, and its radius.
const NOUGHT: (f32, f32) = (62.5, 13.0);

/// Cropped closer than the PNG, because a tab shows it so small.
pub fn svg() -> String {
    let ((from, to), (centre, radius)) = (CROSS, NOUGHT);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="16 16 68 68" fill="none" stroke-width="{STROKE}" stroke-linecap="round">
<rect x="16" y="16" width="68" height="68" rx="14" fill="#{PAPER:06x}"/>
<path d="M{from} {from} {to} {to}M{to} {from} {from} {to}" stroke="#{RED:06x}"/>
<circle cx="{centre}" cy="{centre}" r="{radius}" stroke="#{BLUE:06x}"/>
</svg>"##
    )
}

pub fn png(size: u32) -> Result<Vec<u8>> {
    let ((from, to), (centre, radius)) = (CROSS, NOUGHT);
    let mut cross = PathBuilder::new();
    for (start, end) in [(from, to), (to, from)] {
        cross.move_to(start, from);
        cross.line_to(end, to);
    }
    let mut image = Pixmap::new(size, size).context("an icon needs a size")?;
    image.fill(colour(PAPER));
    let stroke = Stroke { width: STROKE, line_cap: LineCap::Round, ..Stroke::default() };
    let scale = Transform::from_scale(size as f32 / 100.0, size as f32 / 100.0);
    for (path, ink) in [(cross.finish(), RED), (PathBuilder::from_circle(centre, centre, radius), BLUE)] {
        let mut paint = Paint::default();
        paint.set_color(colour(ink));
        image.stroke_path(&path.context("a mark of the icon is empty")?, &paint, &stroke, scale, None);
    }
    Ok(image.encode_png()?)
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}
