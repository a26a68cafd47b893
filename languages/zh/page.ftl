language-name = 简体中文
language-direction = ltr

description = 井字棋：两人一起下，和电脑下，或者发个链接和朋友下。
needs-javascript = 这个游戏需要JavaScript，但浏览器把它关掉了。
needs-webassembly = 这个游戏需要WebAssembly，但浏览器不支持，或者把它关掉了。
could-not-load = 游戏没加载出来。请检查网络，再刷新页面。
