language-name = Français
language-direction = ltr

description = Le morpion à deux, contre l’ordinateur, ou avec un ami grâce à un lien.
needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
needs-webassembly = Le jeu a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
could-not-load = Le jeu n’a pas pu se charger. Vérifie la connexion, puis recharge la page.
