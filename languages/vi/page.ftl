language-name = Tiếng Việt
language-direction = ltr

description = Chơi cờ XO và cờ ca-rô: hai người, đấu với máy, hoặc mời bạn bè qua liên kết.
needs-javascript = Trò chơi cần JavaScript, nhưng trình duyệt này đang tắt JavaScript.
needs-webassembly = Trò chơi cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt nó.
could-not-load = Không tải được trò chơi. Hãy kiểm tra kết nối rồi tải lại trang.
