//! Most of brotli is generic, and is compiled where it is used. Using it only here lets it be optimised
//! while the rest of the site's build is not.

use std::io::{self, Write};

use brotli::enc::BrotliEncoderParams;

/// Now and then brotli divides a file badly, and a few bytes of change cost 4 KB. A release tries
/// two sizes of block on a file that is larger than the smaller, and keeps the better.
pub fn brotli(content: &[u8], release: bool) -> io::Result<Vec<u8>> {
    let (quality, block_bits): (_, &[_]) = match (release, content.len() >> 17) {
        (false, _) => (0, &[0]),
        (true, 0) => (11, &[17]),
        (true, _) => (11, &[17, 18]),
    };
    let mut results = Vec::new();
    for &lgblock in block_bits {
        let params = BrotliEncoderParams { quality, lgwin: 22, lgblock, ..Default::default() };
        let mut writer = brotli::CompressorWriter::with_params(Vec::new(), 4096, &params);
        writer.write_all(content)?;
        results.push(writer.into_inner());
    }
    Ok(results.into_iter().min_by_key(Vec::len).unwrap_or_default())
}
