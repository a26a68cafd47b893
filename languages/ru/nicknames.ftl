nickname =
    { $kind ->
        [owl] Мудрая Сова
        [panda] Смелая Панда
        [fox] Быстрая Лиса
        [bee] Бойкая Пчела
        [turtle] Тихая Черепаха
        [whale] Добрый Кит
        [lion] Храбрый Лев
        [penguin] Крутой Пингвин
        [frog] Весёлая Лягушка
        [hedgehog] Славный Ёжик
        [octopus] Умелый Осьминог
        [tiger] Могучий Тигр
        [koala] Милая Коала
        [rabbit] Шустрый Кролик
        [bear] Ласковый Мишка
        [dolphin] Умный Дельфин
        [giraffe] Высокий Жираф
        [zebra] Резвая Зебра
        [horse] Лихой Конь
        [unicorn] Чудо-Единорог
        [dragon] Отважный Дракон
        [wolf] Верный Волк
        [cat] Учёный Кот
        [hamster] Довольный Хомяк
        [chick] Бодрый Цыплёнок
        [duck] Везучая Утка
        [eagle] Зоркий Орёл
        [swan] Изящный Лебедь
        [parrot] Задорный Попугай
        [peacock] Гордый Павлин
        [flamingo] Модный Фламинго
        [butterfly] Яркая Бабочка
        [ladybird] Божья Коровка
        [crab] Забавный Краб
        [fish] Золотая Рыбка
        [shark] Улыбчивая Акула
        [otter] Игривая Выдра
        [squirrel] Проворная Белка
        [deer] Северный Олень
        [kangaroo] Прыгучий Кенгуру
        [llama] Пушистая Лама
        [leopard] Ловкий Леопард
        [raccoon] Смышлёный Енот
        [badger] Надёжный Барсук
        [crocodile] Хитрый Крокодил
        [dinosaur] Супердинозавр
        [ant] Сильный Муравей
       *[dove] Мирный Голубь
    }
nickname-numbered = { $nickname } { $number }
