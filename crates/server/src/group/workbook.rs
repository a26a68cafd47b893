//! A round's table as a workbook, in which names are text and numbers are numbers whatever the reader's region.

use noughts_protocol::online::group::{ANIMALS, Entry, Labels, animal};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::refusal::Refusal;

/// The bytes of an `.xlsx` file. No two members share a nickname, so no two rows read the same.
pub(crate) fn workbook(table: &[Entry], labels: &Labels) -> Result<Vec<u8>, Refusal> {
    if labels.animals.len() != ANIMALS.len() {
        return Err(Refusal::Malformed(format!("a workbook needs a nickname for each of {} animals", ANIMALS.len())));
    }
    write(table, labels).map_err(|error| Refusal::Malformed(error.to_string()))
}

fn write(table: &[Entry], labels: &Labels) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name(&labels.sheet)?.set_right_to_left(labels.right_to_left);
    sheet.write_row_with_format(0, 0, &labels.headings, &Format::new().set_bold())?.set_freeze_panes(1, 0)?;
    // With this format, a name such as 007 is still text after its cell has been edited.
    let text = Format::new().set_num_format("@");
    for (row, entry @ &Entry { place, points, won, drawn, lost, bot, .. }) in (1..).zip(table) {
        let name = &labels.animals[usize::from(entry.nickname) % ANIMALS.len()];
        let nickname = animal(entry.nickname).2.map_or_else(|| name.clone(), |number| format!("{name} {number}"));
        sheet
            .write(row, 0, place)?
            .write_row_with_format(row, 1, [&nickname, entry.name.as_str()], &text)?
            .write_row(row, 3, [points, won + drawn + lost, won, drawn, lost])?
            .write(row, 8, bot.then_some(&labels.bot))?;
    }
    sheet.autofit();
    book.save_to_buffer()
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};
    use noughts_protocol::online::group::Stance;

    use super::*;

    fn labels() -> Labels {
        Labels {
            sheet: "Runde 1".into(),
            headings: ["Platz", "Spitzname", "Name", "Punkte", "Partien", "Siege", "Remis", "Niederlagen", "Art"]
                .map(String::from),
            bot: "Bot".into(),
            animals: ANIMALS.map(|(key, _)| key.to_owned()).into(),
            right_to_left: false,
        }
    }

    fn entry(nickname: u16, name: &str) -> Entry {
        Entry {
            id: nickname,
            nickname,
            name: name.to_owned().try_into().unwrap(),
            bot: nickname == 48,
            stance: Stance::Ready,
            playing: false,
            place: 2,
            points: 7,
            won: 3,
            drawn: 1,
            lost: 5,
        }
    }

    fn rows(table: &[Entry]) -> Vec<Vec<Data>> {
        let mut book = Xlsx::new(std::io::Cursor::new(workbook(table, &labels()).unwrap())).unwrap();
        book.worksheet_range("Runde 1").unwrap().rows().map(<[Data]>::to_vec).collect()
    }

    #[test]
    fn names_stay_text_and_numbers_are_numbers() {
        let names = ["Zoë \"Z\"; مريم", "=1+1", "@a", "-2", "007", "Jan 5", "TRUE", "<b>&amp;"];
        let rows = rows(&names.map(|name| entry(0, name)));
        assert_eq!(rows[0], labels().headings.map(Data::String));
        assert_eq!(rows[1..].iter().map(|row| row[2].clone()).collect::<Vec<_>>(), names.map(Data::from));
        assert_eq!([0, 3, 4, 5, 6, 7].map(|column| rows[1][column].clone()), [2., 7., 9., 3., 1., 5.].map(Data::Float));
    }

    #[test]
    fn namesakes_are_told_apart_by_their_nicknames() {
        let rows = rows(&[entry(0, ""), entry(1, "owl"), entry(2, "Sam"), entry(48, "Sam")]);
        let who: Vec<_> = rows[1..].iter().map(|row| format!("{}/{}/{}", row[1], row[2], row[8])).collect();
        assert_eq!(who, ["owl//", "panda/owl/", "fox/Sam/", "owl 2/Sam/Bot"]);
    }

    #[test]
    fn labels_that_cannot_be_used_are_refused() {
        for labels in [Labels { animals: Vec::new(), ..labels() }, Labels { sheet: "a/b".into(), ..labels() }] {
            assert!(matches!(workbook(&[entry(0, "")], &labels), Err(Refusal::Malformed(_))));
        }
    }
}
