//! Saves a drawing that is on the page as a PNG file.

use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer};

use super::files;

/// Its longer side, in pixels.
const SIZE: f64 = 1200.0;
/// A picture by itself has no style sheets, so these are written into it.
const STYLES: &str = "fill stroke stroke-width stroke-linecap stroke-linejoin opacity paint-order \
                      font-family font-size font-weight text-anchor dominant-baseline";

pub async fn save(drawing: &Element) -> Result<(), JsValue> {
    let style = |element: &Element| window().get_computed_style(element)?.ok_or(JsValue::NULL);
    let elements = drawing.query_selector_all("*")?;
    for element in (0..elements.length()).filter_map(|index| elements.get(index)).map(JsCast::unchecked_into::<Element>)
    {
        let computed = style(&element)?;
        STYLES.split(' ').try_for_each(|name| element.set_attribute(name, &computed.get_property_value(name)?))?;
    }
    let edges = drawing.get_bounding_client_rect();
    let [width, height] = [edges.width(), edges.height()].map(|side| side * SIZE / edges.width().max(edges.height()));
    // Firefox draws no picture that lacks a size of its own.
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    copy.set_attribute("width", &(width as u32).to_string())?;
    copy.set_attribute("height", &(height as u32).to_string())?;
    let (image, text) = (HtmlImageElement::new()?, XmlSerializer::new()?.serialize_to_string(&copy)?);
    image.set_src(&format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(&text))));
    let background = style(drawing)?.get_property_value("background-color")?;
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_fill_style_str(&background);
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let blob = JsFuture::from(js_sys::Promise::new(&mut |done, _| _ = canvas.to_blob(&done))).await?;
    files::save(&blob.dyn_into()?, ".png");
    Ok(())
}
