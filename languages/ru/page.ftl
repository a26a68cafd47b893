language-name = Русский
language-direction = ltr
description = Крестики-нолики вдвоём, с компьютером или с другом по ссылке.
needs-javascript = Для игры нужен JavaScript, а в этом браузере он выключен.
needs-webassembly = Для игры нужен WebAssembly, а в этом браузере его нет или он выключен.
could-not-load = Игра не загрузилась. Проверь подключение и обнови страницу.
