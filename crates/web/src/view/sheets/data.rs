use super::paragraph;
use crate::browser::files;
use crate::model::{Event, Sheet};
use crate::view::dom::{El, button, el, field_of};
use crate::words::labels;

pub fn data() -> Vec<El> {
    let file = el("input", "").attr("type", "file").attr("hidden", "").on("change", |event| {
        let Some(field) = field_of(&event) else { return };
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            files::import(&file);
        }
        // Otherwise choosing the same file again would be no change.
        field.set_value("");
    });
    let chooser = file.dom();
    let import = el("button", "").text(labels::IMPORT).on("click", move |_| chooser.click());
    vec![
        paragraph(labels::DATA_ABOUT),
        el("div", "buttons").child(button("", labels::EXPORT, Event::Export)).child(import).child(file),
        button("danger", labels::ERASE, Event::Open(Sheet::ConfirmErase)),
    ]
}
