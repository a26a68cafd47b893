language-name = Español
language-direction = ltr
description = Tres en raya (gato, tatetí) para dos, contra la computadora o con un amigo mediante un enlace.
needs-javascript = El juego necesita JavaScript, que está desactivado en este navegador.
needs-webassembly = El juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
could-not-load = No se pudo cargar el juego. Revisa la conexión y recarga la página.
