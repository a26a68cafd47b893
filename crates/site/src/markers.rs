//! The text that hosting and exporting replace. The build checks that the page has it.

pub const EDITION: &str = r#"data-edition="server""#;
pub const TITLE: &str = "<title>";
pub const PICTURE: &str = r#"property="og:image" content=""#;
/// What lies between these two is left out of the one-file game.
pub const HOSTED_ONLY: [&str; 2] = ["<!-- Only when hosted -->", "<!-- Always -->"];
/// The end of the content security policy.
pub const NO_FRAMING: &str = "frame-ancestors 'none'";
