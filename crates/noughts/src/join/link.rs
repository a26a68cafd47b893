//! A link, as the page makes it.

use std::str::FromStr;

use noughts_protocol::online::PATH;
use noughts_protocol::typing::code_and_secret;
use url::Url;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub socket: String,
    pub code: String,
    /// An invite's link can turn out to hold a group's code.
    pub is_group: bool,
}

impl FromStr for Link {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const SHAPE: &str = "give the whole link, such as 'https://example.org/#group=K7M2-9QXD'";
        let mut page = Url::parse(text).map_err(|_| SHAPE)?;
        let scheme = match page.scheme() {
            "http" => "ws",
            "https" => "wss",
            _ => return Err(SHAPE),
        };
        page.set_scheme(scheme).map_err(|()| SHAPE)?;
        if !page.path().ends_with('/') && !page.path().ends_with(".html") {
            page.set_path(&format!("{}/", page.path()));
        }
        let socket = page.join(PATH).map_err(|_| SHAPE)?.into();
        let fragment = text.split_once('#').ok_or(SHAPE)?.1;
        let mut fields = fragment.split(['&', '?']).filter_map(|field| field.split_once('='));
        let (key, field) = fields.find(|(key, _)| ["join", "group", "seat"].contains(key)).ok_or(SHAPE)?;
        match code_and_secret(field) {
            (_, Some(_)) => Err("that is a private link; give the one that is for sharing"),
            (code, None) => Ok(Self { socket, code, is_group: key == "group" }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_socket_is_beside_the_page() {
        for (link, socket) in [
            ("http://10.0.0.2:3333/#join=K7M2-9QXD", "ws://10.0.0.2:3333/ws?v=1"),
            ("https://example.org/games#join=Ｋ７Ｍ２－٩QXD. Come and play!", "wss://example.org/games/ws?v=1"),
            (" HTTPS://example.org#group=K7M2-9QXD\n", "wss://example.org/ws?v=1"),
            (
                "https://example.org/games/index.html?lang=ar#group=K7M2-9QXD&from=chat",
                "wss://example.org/games/ws?v=1",
            ),
        ] {
            let read: Link = link.parse().unwrap();
            assert_eq!((&*read.socket, &*read.code, read.is_group), (socket, "K7M2-9QXD", link.contains("group")));
        }
        for link in
            ["K7M2-9QXD", "https://example.org/", "file:///a.html#join=K7M2-9QXD", "http://a/#seat=K7M2-9QXD.secret"]
        {
            assert!(link.parse::<Link>().is_err(), "{link}");
        }
    }
}
