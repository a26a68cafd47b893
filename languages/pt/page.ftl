language-name = Português
language-direction = ltr
description = Jogo da velha (jogo do galo) para dois, contra o computador ou com um amigo por link.
needs-javascript = O jogo precisa de JavaScript, que está desativado neste navegador.
needs-webassembly = O jogo precisa de WebAssembly, que este navegador não tem ou desativou.
could-not-load = Não foi possível carregar o jogo. Verifique a conexão e recarregue a página.
