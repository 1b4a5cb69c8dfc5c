## Signals

zebra-signal-steps = Steps
zebra-signal-direct = Direct deductions
zebra-signal-depth = Chain depth
zebra-signal-openness = Positions open (% of the solve)
zebra-signal-moves = Moves per step
zebra-signal-stalls = Stalls
zebra-signal-advanced = Advanced steps
zebra-signal-alternatives = Either-or clues (%)
zebra-signal-branches = Counter’s branches

## Generation

zebra-setting = { $level }, { $positions }×{ $categories }
zebra-setting-with-mix = { $level }, { $positions }×{ $categories }, mix { $mix }

stage-zebra-clues = Enough clues
stage-zebra-clues-advice = In most, the relations of this mix were too weak to reach the solution, in a fair number of clues, with the techniques of this level.
stage-zebra-footholds = Footholds
stage-zebra-footholds-advice = Most had no room for so many footholds at this size and level.

zebra-refuse-too-small = A riddle with so few items can be tried through in a moment, so it cannot be { $level }.
zebra-refuse-no-relation = The mix has no relation that can be used at this size.
zebra-refuse-mirror = No relation in this mix tells left from right, so the mirror image of a solution would be a second solution. Add one that does, such as “at”, “immediately-left” or “before”.
zebra-refuse-positions-alike = The relations in this mix cannot tell all the positions apart, so two of them could always be swapped. Add one such as “at” or “adjacent”.
zebra-refuse-two-positions = With two positions, a clue about order gives the places outright, so the riddle cannot be { $level }.
zebra-refuse-usual-mix = At this size the usual mix of relations gives only Easy riddles. For { $level }, try a mix of your own that is mostly “any” and “one”.
zebra-refuse-alternatives = This mix makes a third or more of the clues “any” or “one”, and a riddle with so many alternatives is never { $level }.
zebra-refuse-no-links = No relation in this mix links one item to another. Such a riddle is solved by elimination alone, so it cannot be { $level }.
zebra-refuse-no-comparison = A { $level } riddle needs clues that compare positions or offer alternatives, such as “adjacent”, “before” or “one”, and this mix has none.
zebra-refuse-no-gap = An { $level } riddle needs clues that compare the positions of two items, such as “adjacent” or “before”, and this mix has none.
