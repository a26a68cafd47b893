nickname =
    { $kind ->
        [owl] Burung Hantu Arif
        [panda] Panda Berani
        [fox] Rubah Gesit
        [bee] Lebah Rajin
        [turtle] Kura-kura Sabar
        [whale] Paus Biru
        [lion] Singa Gagah
        [penguin] Penguin Keren
        [frog] Katak Riang
        [hedgehog] Landak Rapi
        [octopus] Gurita Giat
        [tiger] Harimau Perkasa
        [koala] Koala Santai
        [rabbit] Kelinci Lincah
        [bear] Beruang Lembut
        [dolphin] Lumba-lumba Ria
        [giraffe] Jerapah Hebat
        [zebra] Zebra Sigap
        [horse] Kuda Tangguh
        [unicorn] Unicorn Ajaib
        [dragon] Naga Sakti
        [wolf] Serigala Setia
        [cat] Kucing Jeli
        [hamster] Hamster Gembira
        [chick] Anak Ayam Ceria
        [duck] Bebek Mujur
        [eagle] Elang Cepat
        [swan] Angsa Anggun
        [parrot] Nuri Jenaka
        [peacock] Merak Indah
        [flamingo] Flamingo Elok
        [butterfly] Kupu-kupu Cerah
        [ladybird] Kepik Manis
        [crab] Kepiting Girang
        [fish] Ikan Cantik
        [shark] Hiu Riang
        [otter] Berang-berang Lucu
        [squirrel] Tupai Kilat
        [deer] Rusa Lincah
        [kangaroo] Kanguru Lompat
        [llama] Llama Ramah
        [leopard] Macan Tutul
        [raccoon] Rakun Cerdik
        [badger] Luak Tekun
        [crocodile] Buaya Pintar
        [dinosaur] Dino Super
        [ant] Semut Kuat
       *[dove] Merpati Damai
    }
nickname-numbered = { $nickname } { $number }
