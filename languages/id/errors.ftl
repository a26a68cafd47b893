fault = { CAPITALISE($cause) }.
bad-link = Tautan itu tidak bisa dipakai: { $cause }.

game-is-over = permainan sudah selesai
off-board = kotak itu tidak ada di papan
cell-taken = kotak itu sudah terisi
board-closed = papan itu sudah tertutup
wrong-board = harus main di papan { $board }
board-side = lebar dan tinggi papan harus dari { $least } sampai { $most }
line-length = panjang garis harus dari { $least } sampai sepanjang sisi terpanjang papan
series-length = satu laga terdiri dari 1 sampai { $most } babak
record-empty = catatannya kosong; seharusnya berisi nama aturan dan langkah-langkah, misalnya “classic b2 a1”
record-too-long = panjang catatan melebihi batas { $most } byte
record-no-rules = catatan diawali dengan langkah; tulis nama aturan dulu, misalnya “classic { $cell }”
record-unknown-rules = “{ $text }” bukan nama aturan: yang tersedia adalah { LIST($items, style: "narrow") }, dan papan seperti 7x4k4
record-bad-rules = “{ $text }” bukan nama aturan: { $cause }
record-not-a-cell = langkah { $number } (“{ $text }”) tidak terbaca: kotak ditulis dengan huruf kolom dan nomor baris, misalnya b2
record-illegal = langkah { $number } ({ $cell }) ditolak: { $cause }
link-starter = “first” harus berisi x atau o
link-unknown = pelajaran atau teka-teki itu tidak ada

bad-private-link = Tautan pribadi itu tidak lengkap. Salin sekali lagi.
long-name = Nama paling panjang { $most } huruf.
unprintable = Ada karakter yang tidak bisa ditampilkan.
not-one-symbol = Simbol harus satu huruf atau satu emoji.
