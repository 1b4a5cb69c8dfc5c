zebra-cli-size = positions × categories, such as 5x4; one number sets both (default: 5x4)
zebra-cli-mix = weights of the relations, such as same=3,adjacent=2,at=1; one left out is not used. The relations are: { $relations }
zebra-cli-theme = the theme that names and words it: { $themes }, or a theme file saved from the studio
zebra-cli-locale = the language of its sentences: { $locales } (default: en)
zebra-cli-footholds = how many redundant clues to add to ease the path, from 0 to { $max } (default: 0)

zebra-cli-bad-size = --size must be positions × categories, such as 5x4, with { $min } to { $max } positions and 1 to { $categories } categories. It is “{ $value }”.
zebra-cli-bad-weight = --mix takes relation=weight pairs, such as same=3,adjacent=2, with weights from 0 to { $max }. “{ $part }” is not one.
zebra-cli-bad-relation = --mix has no relation named “{ $name }”. The relations are: { $relations }.
zebra-cli-repeated-relation = --mix gives “{ $name }” twice.

zebra-cli-foothold = { $sentence } (foothold)
zebra-cli-answer = { $question } Answer: { $answer } (step { $step }).
zebra-cli-unanswered = { $question } These steps do not settle it.

zebra-confirm-about = List a riddle’s own sentences that may not say what their logic does, or confirm that they do
zebra-confirm-file = a project, a bundle, or riddles as JSON; --clue changes it in place
zebra-confirm-clue = the numbers, from 1, of the clues whose sentences are right
zebra-confirm-id = the riddle, if the file has several
zebra-confirm-none = There is no such riddle here.
zebra-confirm-which = It holds several riddles. Name one, as in --id “{ $id }”.
zebra-confirm-no-sentence = The riddle has no clue { $number } with a sentence of its own.
zebra-confirm-published = It is published, and a change would break its evidence. Confirm the sentence in the project or bundle that it was made from.
zebra-confirm-how = Correct or delete each sentence that is wrong. Confirm those that are right, all in one call: gridwright confirm FILE [--id ID] --clue N,N
zebra-confirm-converted = To publish it, correct those sentences, or confirm them in the converted file: gridwright confirm FILE --clue { $numbers }
zebra-confirm-done = Clue { $number }: confirmed that “{ $text }” means “{ $logic }”
zebra-confirm-nothing = Every sentence says what its logic does, or is confirmed.
