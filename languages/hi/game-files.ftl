open-game = बाज़ी खोलो
paste-game = लिंक, रिकॉर्ड या बाज़ी की फ़ाइल पेस्ट करो
analyse = परखो
choose-file = फ़ाइल चुनो
open-about = यहाँ Gomocup की .psq और SGF फ़ाइलें खुलती हैं, और Gomocalc और uttt.ai के लिंक भी। फ़ाइल को खींचकर पेज पर भी छोड़ा जा सकता है।
games-in-file = पिछली फ़ाइल की बाज़ियाँ
show-game = दिखाओ
opened-game =
    { $number }. { $game }, { $count } { $count ->
        [one] चाल
       *[other] चालें
    }
opened-one-of = यह बाज़ी { $number } है (कुल { $total })। बाकी “खोलो…” में मिलेंगी।
opened-skipped =
    { $count ->
        [1] एंट्री { $number } छोड़ दी गई: { $cause }।
       *[other] { $count } एंट्रियाँ छोड़ दी गईं। एंट्री { $number }: { $cause }।
    }
opened-in-part = { $cause }। उससे पहले की चालें रख ली गई हैं।
opened-renju = रेंजू की यह बाज़ी गोमोकू की तरह खोली गई है, जिसमें कोई चाल मना नहीं है।
opened-not-exact = “ठीक पाँच” सिर्फ़ 15×15 पर खेला जाता है, इसलिए यहाँ पाँच या ज़्यादा से जीत होती है।
opened-set-up =
    { $count ->
        [1] पहला निशान पहले से रखा था, चला नहीं गया था।
       *[other] शुरू के { $count } निशान पहले से रखे थे, इसलिए उनका क्रम असली नहीं है।
    }
opened-cut-short = फ़ाइल खराब या अधूरी है। वहाँ तक की चालें रख ली गई हैं।
file-unreadable = यह फ़ाइल पढ़ी नहीं जा सकी।
not-opened = इसे खोला नहीं जा सका: { $cause }।
file-empty = पढ़ने को कुछ नहीं है
file-too-large = इसका आकार { $most } MB की सीमा से बड़ा है
file-too-many = इसमें { $most } की सीमा से ज़्यादा बाज़ियाँ हैं
file-too-deep = इसमें एक के अंदर एक परतें { $most } की सीमा से ज़्यादा हैं
file-not-a-game = यह किसी बाज़ी की फ़ाइल, रिकॉर्ड या लिंक नहीं है
file-damaged = इसमें पहली चाल से पहले ही खराबी है
file-other-game = यह “लाइन में पाँच” नहीं, कोई और खेल है
file-no-rules = चालों के साथ खेल का नाम नहीं है; पहले नाम लिखो, जैसे “gomoku h8 i7”
file-position-only = इसमें बोर्ड की स्थिति है, पर वहाँ तक पहुँचने की चालें नहीं हैं
move-unreadable = चाल { $number } (“{ $text }”) पढ़ी नहीं जा सकी
move-off-board = चाल { $number } (“{ $text }”) बोर्ड से बाहर है
move-out-of-turn = चाल { $number } (“{ $text }”) अपनी बारी पर लगाया गया निशान नहीं है
