language-name = Deutsch
language-direction = ltr

description = Tic-Tac-Toe zu zweit, gegen den Computer oder per Link mit Freunden.
needs-javascript = Das Spiel braucht JavaScript, doch das ist in diesem Browser ausgeschaltet.
needs-webassembly = Das Spiel braucht WebAssembly, doch das fehlt in diesem Browser oder ist ausgeschaltet.
could-not-load = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
