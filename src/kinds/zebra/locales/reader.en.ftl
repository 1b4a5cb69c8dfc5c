zebra-reader-long = It is too long or tangled to read. Split it into shorter sentences.
zebra-reader-which = “{ $text }” could be more than one item.
zebra-reader-ambiguous = It can be read in more than one way.
zebra-reader-word = “{ $text }” may change its meaning in a way that cannot be read with certainty.
zebra-reader-no-item = It names none of the items.
zebra-reader-one-item = Only “{ $text }” was recognized. Another item may need an alias.
zebra-reader-shape = It is not clear how its items are related.
zebra-reader-no-categories = Start with a line for each category, such as “color: red, green, blue”.
zebra-reader-unread = Not understood: “{ $text }” { $reason }
zebra-reader-skipped = Not a clue, so passed over: “{ $text }”

zebra-paste = Paste a riddle
zebra-paste-text = The riddle’s text
zebra-paste-help = Paste it in English or Spanish: a line for each category, then a clue on each line. Leave the categories out to add clues to this riddle.
zebra-paste-example =
    nationality: Brit/English, Dane, Swede
    pet: cats, dogs, fish

    1. The Swede keeps dogs.
    2. The Brit lives next to the cat owner.
    Who owns the fish?
zebra-paste-readings = How each sentence was read
zebra-paste-empty = Each sentence will appear here, beside the clue it was read as.
zebra-paste-summary = { $read } read · { $doubted ->
        [0] { "" }
       *[other] { $doubted } to confirm ·{ " " }
    }{ $flagged ->
        [0] none flagged
       *[other] { $flagged } flagged, to be kept as comments unless resolved
    }
zebra-paste-replace = Replace this riddle
zebra-paste-add = Add to this riddle
zebra-paste-question = Closing question
zebra-paste-comment = Kept as a comment
zebra-paste-doubt = The meaning may turn on “{ $words }”. Confirm this reading, now or before publishing.
zebra-paste-confirm = Confirm or change
zebra-paste-word = Word
zebra-paste-means = means
zebra-paste-item = Item
zebra-paste-alias = Add alias
zebra-paste-build = Build the clue
zebra-paste-leave = Leave it out
zebra-paste-reset = Read it again

zebra-wording = Wording check
zebra-wording-phrase = Clue { $number }: “{ $text }” has two readings
zebra-wording-somewhere = Somewhere
zebra-wording-directly = Directly
zebra-wording-exclusive = Not both
zebra-wording-inclusive = Or both
zebra-wording-current = now
zebra-wording-counting = Counting…

stage-wording = Sentences match their logic
stage-wording-advice = Most had a sentence that does not say what its logic does.
zebra-sentence-differs = The sentence “{ $text }” { $same ->
        [yes] does not say what its logic does: “{ $logic }”
       *[no] reads as “{ $meaning }” Its logic says “{ $logic }”
    }
zebra-sentence-doubtful = The sentence “{ $text }” reads as “{ $meaning }” if one passes over “{ $words }”. Its logic says “{ $logic }”
zebra-sentence-unsure = In “{ $text }”, the meaning may turn on “{ $words }”. Its logic says “{ $logic }”
zebra-sentence-gone = The sentence “{ $text }” names “{ $word }”, which is not an item. Its logic is about “{ $item }”, and says “{ $logic }”
zebra-sentence-unread = The sentence “{ $text }” cannot be checked. { $reason } Its logic says “{ $logic }”
zebra-sentence-lapsed = { $reason } Its confirmation is for another sentence, logic or scale.
zebra-sentence-fault = Clue { $number }: { $reason }
zebra-sentence-way-out = { $reason } Correct it, or confirm it in the editor or with “gridwright confirm”.
zebra-sentence-others = { $reason } Also check { $count ->
        [one] clue
       *[other] clues
    } { $numbers }.
zebra-sentence-verdict = { $count ->
        [one] 1 sentence to check
       *[other] { $count } sentences to check
    }
zebra-sentence-of = The sentence of clue { $number }
zebra-sentence-adopt = Use the sentence’s meaning
zebra-sentence-drop = Drop the sentence
zebra-sentence-confirm = Confirm the sentence
