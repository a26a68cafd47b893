verbatim = { $text }
cell-name = { $cell }
numeral = { $number }
sentence =
    { $first-is ->
        [series-level] { $first }
       *[other] { $first }.
    }
then = { $first } { $second }
beside = { $first } · { $second }
also = { $first }, { $second }
