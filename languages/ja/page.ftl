language-name = 日本語
language-direction = ltr

description = まるばつゲーム。2人でも、コンピューターとでも、リンクを送って友だちとでもあそべます。
needs-javascript = このゲームにはJavaScriptがいりますが、このブラウザではオフになっています。
needs-webassembly = このゲームにはWebAssemblyがいりますが、このブラウザでは使えないか、オフになっています。
could-not-load = ゲームを読みこめませんでした。ネットのつながりをたしかめて、ページを読みこみ直してください。
