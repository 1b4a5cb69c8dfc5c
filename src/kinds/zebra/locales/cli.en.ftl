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
