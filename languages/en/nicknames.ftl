### What the members of a group are called.

# Each goes with its animal's emoji. Any friendly word will do beside the animal.
nickname =
    { $kind ->
        [owl] Wise Owl
        [panda] Bold Panda
        [fox] Quick Fox
        [bee] Busy Bee
        [turtle] Calm Turtle
        [whale] Kind Whale
        [lion] Brave Lion
        [penguin] Cool Penguin
        [frog] Merry Frog
        [hedgehog] Neat Hedgehog
        [octopus] Keen Octopus
        [tiger] Mighty Tiger
        [koala] Cosy Koala
        [rabbit] Nimble Rabbit
        [bear] Gentle Bear
        [dolphin] Clever Dolphin
        [giraffe] Grand Giraffe
        [zebra] Zippy Zebra
        [horse] Noble Horse
        [unicorn] Magic Unicorn
        [dragon] Daring Dragon
        [wolf] Loyal Wolf
        [cat] Curious Cat
        [hamster] Happy Hamster
        [chick] Sunny Chick
        [duck] Lucky Duck
        [eagle] Swift Eagle
        [swan] Graceful Swan
        [parrot] Jolly Parrot
        [peacock] Proud Peacock
        [flamingo] Fancy Flamingo
        [butterfly] Bright Butterfly
        [ladybird] Lively Ladybird
        [crab] Cheery Crab
        [fish] Shiny Fish
        [shark] Smiling Shark
        [otter] Playful Otter
        [squirrel] Speedy Squirrel
        [deer] Dashing Deer
        [kangaroo] Bouncy Kangaroo
        [llama] Friendly Llama
        [leopard] Agile Leopard
        [raccoon] Witty Raccoon
        [badger] Steady Badger
        [crocodile] Smart Crocodile
        [dinosaur] Super Dinosaur
        [ant] Strong Ant
       *[dove] Peaceful Dove
    }
# Once every animal has been taken.
nickname-numbered = { $nickname } { $number }
