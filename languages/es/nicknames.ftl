nickname =
    { $kind ->
        [owl] Búho Sabio
        [panda] Panda Audaz
        [fox] Zorro Veloz
        [bee] Abeja Activa
        [turtle] Tortuga Serena
        [whale] Ballena Amable
        [lion] León Valiente
        [penguin] Pingüino Genial
        [frog] Rana Alegre
        [hedgehog] Erizo Ordenado
        [octopus] Pulpo Atento
        [tiger] Tigre Poderoso
        [koala] Koala Tierno
        [rabbit] Conejo Ágil
        [bear] Oso Bondadoso
        [dolphin] Delfín Listo
        [giraffe] Jirafa Grandiosa
        [zebra] Cebra Rápida
        [horse] Caballo Noble
        [unicorn] Unicornio Mágico
        [dragon] Dragón Intrépido
        [wolf] Lobo Leal
        [cat] Gato Curioso
        [hamster] Hámster Feliz
        [chick] Pollito Radiante
        [duck] Patito con Suerte
        [eagle] Águila Veloz
        [swan] Cisne Elegante
        [parrot] Loro Divertido
        [peacock] Pavo Real Galán
        [flamingo] Flamenco Bailarín
        [butterfly] Mariposa Monarca
        [ladybird] Catarina Vivaz
        [crab] Cangrejo Contento
        [fish] Pez Brillante
        [shark] Tiburón Risueño
        [otter] Nutria Juguetona
        [squirrel] Ardilla Ligera
        [deer] Ciervo Gallardo
        [kangaroo] Canguro Saltarín
        [llama] Llama Amistosa
        [leopard] Leopardo Ágil
        [raccoon] Mapache Ingenioso
        [badger] Tejón Tenaz
        [crocodile] Cocodrilo Astuto
        [dinosaur] Súper Dino
        [ant] Hormiga Fuerte
       *[dove] Paloma de la Paz
    }
nickname-numbered = { $nickname } { $number }
