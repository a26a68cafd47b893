### Needed before the program has loaded. docs/languages.md says how to write these files.

# This language's name for itself, in the list of languages.
language-name = English
# Either ltr or rtl. It is not shown.
language-direction = ltr

description = Noughts and crosses for two, against the computer, or with a friend by link.
needs-javascript = Noughts needs JavaScript, which is switched off in this browser.
needs-webassembly = Noughts needs WebAssembly, which this browser lacks or has switched off.
could-not-load = Noughts could not load. Check the connection, then reload.
