//! How others on the local network reach this computer.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result, ensure};
use qrcodegen::{QrCode, QrCodeEcc};

/// The page's address on the network, for a server that listens at `address`.
pub fn url(mut address: SocketAddr) -> Result<String> {
    ensure!(!address.ip().is_loopback(), "--lan cannot work with a --host that only this computer can reach");
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().context("cannot list this computer's networks")?;
        let own = interfaces.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip);
        address
            .set_ip(likeliest(own).context("--lan found no network; connect to one, or give its address with --host")?);
    }
    Ok(format!("http://{address}/"))
}

/// Homes mostly use 192.168, and schools 10. The other private range is often a container's.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address| match address {
        IpAddr::V4(address) => match address.octets() {
            [127, ..] => None,
            [192, 168, ..] => Some(0),
            [10, ..] => Some(1),
            [169, 254, ..] => Some(3),
            _ => Some(2),
        },
        IpAddr::V6(_) => None,
    };
    addresses.filter(|&address| rank(address).is_some()).min_by_key(|&address| rank(address))
}

/// Lines of text for a terminal, or `None` if the address is too long for a QR code.
pub fn qr_code(url: &str) -> Option<String> {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(url, QrCodeEcc::Medium).ok()?;
    let span = -MARGIN..code.size() + MARGIN;
    // A character is two modules high.
    let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let lines = span.clone().step_by(2).map(|y| span.clone().map(|x| block(x, y)).collect::<String>());
    // Black on white whatever the terminal's colours, since some cameras cannot read the reverse.
    let (on, off) =
        if std::io::IsTerminal::is_terminal(&std::io::stdout()) { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    Some(lines.map(|line| format!("{on}{line}{off}\n")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred_to_a_container_bridge() {
        let choose = |all: &[&str]| likeliest(all.iter().map(|ip| ip.parse().unwrap())).map(|ip| ip.to_string());
        assert_eq!(choose(&["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.7"]).unwrap(), "192.168.1.7");
        assert_eq!(choose(&["169.254.3.3", "172.20.10.2"]).unwrap(), "172.20.10.2");
        assert_eq!(choose(&["127.0.0.1", "::1"]), None);
    }
}
