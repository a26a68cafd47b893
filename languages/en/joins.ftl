### How whole messages are set side by side.

# A name or a symbol, exactly as it was typed.
verbatim = { $text }
# A cell such as b2.
cell-name = { $cell }
numeral = { $number }
# A caption, made into a sentence for a screen reader.
sentence =
    { $first-is ->
        [series-level] { $first }
       *[other] { $first }.
    }
# Two sentences.
then = { $first } { $second }
# Two captions.
beside = { $first } · { $second }
# A cell's description, and one more fact about it.
also = { $first }, { $second }
