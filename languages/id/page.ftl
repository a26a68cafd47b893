language-name = Bahasa Indonesia
language-direction = ltr

description = Main silang bulat (tic-tac-toe) berdua, melawan komputer, atau dengan teman lewat tautan.
needs-javascript = Permainan ini perlu JavaScript, tapi JavaScript dimatikan di browser ini.
needs-webassembly = Permainan ini perlu WebAssembly, yang tidak ada atau dimatikan di browser ini.
could-not-load = Permainan tidak bisa dimuat. Periksa koneksi, lalu muat ulang.
