zebra-matrix-key-move = Arrows
zebra-matrix-key-move-does = Move in the matrix
zebra-matrix-key-step = Enter, Space
zebra-matrix-key-step-does = Go to the step that marks the cell
